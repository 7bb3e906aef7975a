title: torch.where gets a condition that is not boolean
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/89348
  - https://github.com/huggingface/trl/issues/385
cause: >-
  The condition has a dtype that `torch.where`, unlike NumPy, does not take for truth values. Usually the mask was made
  of zeros and ones, or it is a model's buffer that was cast along with the weights.
advice: >-
  Find the mask, which may be one that you gave a library. Pass `mask.bool()`, or a comparison such as `mask > 0`. If
  the library makes the mask itself, upgrade it.
also_raised_as:
  - "Expected condition to have ScalarType Byte, but got ScalarType"
expect:
  - raises: RuntimeError
    message: "where expected condition to be a boolean tensor"
