title: An empty tensor is reshaped with -1
nature: misuse
sources:
  - https://github.com/mxin262/SwinTextSpotter/issues/57
  - https://github.com/bytedance/xpu-perf/issues/188
cause: >-
  The tensor has no elements, and one of the sizes asked for is 0, so any number could stand for -1. It is empty because
  of an earlier step, such as a filter that kept nothing, an image without annotations, or an empty prompt or clip.
advice: >-
  Find out why the tensor is empty, and mend or skip that input. If it may rightly be empty, write the size out in place
  of -1, or use `flatten(start_dim=1)`.
expect:
  - raises: RuntimeError
    message: cannot reshape tensor of 0 elements
