title: A floating-point result cannot be written into an int64 tensor, as when indices are clamped in place
nature: breaking-change
sources:
  - https://github.com/cv516Buaa/tph-yolov5/issues/48
  - https://github.com/ppogg/YOLOv5-Lite/issues/215
cause: >-
  An operation writes a float result into a tensor of integers. The best-known case is older YOLO loss code, which
  clamps grid indices in place with a bound from a float tensor: since 1.12 that makes the result a float. In-place
  division and integer targets for `BCEWithLogitsLoss` give the same message.
advice: >-
  If the line has `clamp_`, make the bound an integer, with `int(bound)` or `bound.long()`; in YOLOv5, update the
  repository, or change those calls in `utils/loss.py`. Otherwise convert the integer tensor or the targets with
  `float()`, or write the operation out of place.
expect:
  # As reported from Windows, where the type has another name.
  - when: {torch: ">=1.12", platform: windows}
    raises: RuntimeError
    message: "result type Float can't be cast to the desired output type __int64"
  - when: {torch: ">=1.12"}
    raises: RuntimeError
    message: "result type Float can't be cast to the desired output type long int"
