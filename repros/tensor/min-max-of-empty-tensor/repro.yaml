title: The minimum, maximum or quantile of an empty tensor is asked for
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/71629
  - https://github.com/pytorch/pytorch/issues/130085
cause: >-
  A tensor without elements has no smallest or largest one. It is usually what is left after a mask or a filter that
  nothing passed, or comes from an empty input, such as an image without labels or detections, or a clip without sound.
advice: >-
  Find the input or the step that left the tensor empty, and mend or skip it. If it may rightly be empty, test
  `tensor.numel()` before the call. Passing `dim`, if the message suggests it, helps only if that dimension is not the
  empty one.
also_raised_as:
  - "Expected reduction dim ... to have non-zero size"
  - "cannot perform reduction function ... on tensor with no elements"
  - "quantile() input tensor must be non-empty"
expect:
  - raises: RuntimeError
    message: "Expected reduction dim to be specified for input.numel() == 0"
