title: The index of gather or scatter has a shape that does not fit the tensor
nature: misuse
sources:
  - https://github.com/generatebio/chroma/pull/16
  - https://github.com/unslothai/unsloth/issues/2354
cause: >-
  The index does not fit the tensor, and `gather` and `scatter` do not broadcast. Apart from the dimension that is
  indexed, the index may be no larger than the tensor. For `scatter`, it may be no larger than `src` in any dimension.
  Usually the tensors have different batch sizes, or the scores were shifted or truncated and the labels were not.
advice: >-
  Compare the index's shape with the tensor's, leaving out the dimension after `apart from`, and with that of any `src`.
  Cut or shift both tensors alike, or `expand` one that is shared by the whole batch. If the call is in a trainer, check
  its limits on the sequence length, and install library versions that belong together.
also_raised_as:
  - "Expected tensor ... to have the same size apart from dimension"
expect:
  - raises: RuntimeError
    message: "expected index ... apart from dimension"
