title: mmcv's scatter passes an integer to _get_stream
nature: breaking-change
sources:
  - https://github.com/open-mmlab/mmtracking/issues/933
  - https://github.com/open-mmlab/mmdetection/issues/10720
cause: >-
  mmcv 1.x calls DataParallel's private `_get_stream` with a device index, where -1 means the CPU. Since 2.1 the
  function takes a `torch.device` and reads its `type`.
advice: >-
  In `mmcv/parallel/_functions.py`, pass `torch.device("cuda", index)`, or `torch.device("cpu")` for -1. Otherwise
  stay on torch 2.0.
known_by: [_get_stream]
expect:
  - when: {torch: ">=2.1"}
    raises: AttributeError
    message: "'int' object has no attribute 'type'"
    origin: {file: torch/nn/parallel/_functions.py, function: _get_stream}
