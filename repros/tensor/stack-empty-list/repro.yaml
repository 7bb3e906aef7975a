title: torch.stack is given an empty list
nature: misuse
sources:
  - https://github.com/nnanhuang/SegAnyMo/issues/9
  - https://github.com/facebookresearch/phosa/issues/30
cause: >-
  The list holds no tensor, so the fault is earlier. Usually the loop that should have filled it found no files, frames
  or detections, or a filter let nothing through. Where a gradient norm is computed, no parameter has a gradient.
advice: >-
  Find out why the list is empty: check the input's path, any earlier step's output, any threshold, or the gradients. If
  it may rightly be empty, test for that before the call.
expect:
  - raises: RuntimeError
    message: "stack expects a non-empty TensorList"
