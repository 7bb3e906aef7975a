title: Two tensors that are combined element by element have sizes that do not fit
nature: misuse
sources:
  - https://github.com/gram-ai/capsule-networks/issues/28
  - https://github.com/guanyingc/UPS-GCNet/issues/15
cause: >-
  Shapes are lined up from the last dimension backwards, and each pair of sizes must be equal or include a 1; the
  message gives a pair that is not. Sizes that differ by one or two usually come from rounding an input size, 4 against
  3 from an alpha channel, and 4 against 9 or 16 from image models of different kinds. Other usual reasons are an input
  that is too long, unequal batches, a cache that two requests share, and package versions that do not fit. A size of 0
  is an empty tensor, such as an empty input or a weight that was not loaded or gathered.
advice: >-
  Find the failing line, and what the two sizes count there: batch, channels, length or pixels (a is the left operand).
  In your own code, print both shapes, correct the step that made the odd one, or add a dimension where a value should
  repeat, as in `mask[:, None]`. In an application, try its default settings, a batch of one, and a shorter or RGB input
  with sides that are multiples of 64, and check that the model, its VAE and any LoRA belong together. If it fails on
  every input, install the package versions that the project names, and update or disable its plug-ins.
also_raised_as:
  - "must match size of tensor b"
expect:
  - raises: RuntimeError
    message: The size of tensor a (...) must match the size of tensor b
