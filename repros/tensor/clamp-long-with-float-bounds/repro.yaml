title: In-place clamp of integer indices rejects float tensor bounds
nature: breaking-change
sources:
  - https://github.com/cv516Buaa/tph-yolov5/issues/48
  - https://github.com/ppogg/YOLOv5-Lite/issues/215
cause: >-
  An integer tensor is clamped in place with a bound taken from a float tensor, as the grid indices are in older YOLO
  loss code. Since 1.12 the bound takes part in type promotion, so the result is a float and cannot be written back into
  the indices.
advice: >-
  Make the bound an integer, with `int(bound)` or `bound.long()`. In YOLOv5 or a project that copies it, update the
  repository, or change the `clamp_` calls in `utils/loss.py`.
expect:
  # As reported from Windows, where the type has another name.
  - when: {torch: ">=1.12", platform: windows}
    raises: RuntimeError
    message: "result type Float can't be cast to the desired output type __int64"
  - when: {torch: ">=1.12"}
    raises: RuntimeError
    message: "result type Float can't be cast to the desired output type long int"
