title: A padding mask does not match the batch and the length of the keys
nature: misuse
sources:
  - https://github.com/zju3dv/MotionStreamer/issues/26
  - https://github.com/manycore-research/PlankAssembly/issues/2
cause: >-
  `key_padding_mask` does not have the shape `[batch, keys]`, which it needs whatever `batch_first` is. If the two
  numbers are swapped, the layer takes the input's batch for its length. If only the length differs, the mask was made
  for another sequence, or before tokens were added or padded.
advice: >-
  Print the shapes of the mask and the sequence that you give the layer or the model. Pass `batch_first=True` if the
  input is `[batch, length, features]`. Build the mask from the padded length of the keys, and count any class token.
expect:
  - when: {torch: "<2.6"}
    raises: AssertionError
    message: "expecting key_padding_mask shape of"
  - raises: AssertionError
    message: "Expected key_padded_mask.shape[...] to be"
