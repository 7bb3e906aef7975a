title: Matrix shapes do not fit on fake or meta tensors, as while a model is being compiled
nature: misuse
sources:
  - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/1369
  - https://github.com/pytorch/pytorch/issues/171858
cause: >-
  A matrix product met a first matrix whose columns differ in number from the rows of the second. This wording comes
  from tensors that have shapes and no values, as in compiling, in exporting or on the `meta` device. Usually a `Linear`
  layer was given the wrong number of features.
advice: >-
  Run the model on real tensors without compiling, which usually gives `mat1 and mat2 shapes cannot be multiplied` with
  a plain traceback. Make the input's last size equal the layer's `in_features`. In someone else's application, check
  that the model, its text encoder and any LoRA belong together.
requires: {torch: ">=2.0"}
costly: true
expect:
  # It is one error, whose class depends on the release. A log does not always tell the two apart.
  - any_of:
      - raises: RuntimeError
        message: "a and b must have same reduction dim"
      - raises: FakeTensorObservedException
        message: "a and b must have same reduction dim"
