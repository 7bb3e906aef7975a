title: backward is called on a Python number
nature: misuse
sources:
  - https://github.com/ghimiredhikura/Complex-YOLOv3/issues/8
  - https://github.com/bnu-wangxun/Deep_Metric/issues/26
cause: >-
  The loss is a plain number, which has no graph. Usually it began as `0` and no term was added, as for a batch without
  targets, or it went through `item()`, `float()` or NumPy. Return values that are unpacked in the wrong order do it
  too.
advice: >-
  Find where the loss is computed, even if a trainer calls `backward()`. Keep it a tensor there, and use `item()` only
  for logging. Skip the step when there is no term. Do not wrap the number in a new tensor: that runs, and trains
  nothing.
also_raised_as:
  - "'int' object has no attribute 'backward'"
  - "'numpy.float64' object has no attribute 'backward'"
  - "'numpy.float32' object has no attribute 'backward'"
expect:
  - raises: AttributeError
    message: "'float' object has no attribute 'backward'"
