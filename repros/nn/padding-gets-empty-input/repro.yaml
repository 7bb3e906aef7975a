title: Padding or pooling gets an empty input, or one with the wrong number of dimensions
nature: misuse
sources:
  - https://github.com/modelscope/FunASR/issues/1974
  - https://github.com/nyrahealth/CrisperWhisper/issues/43
cause: >-
  The layer needs the number of dimensions that the message names, and only the batch dimension may be empty. A 0
  elsewhere in the shape means that there is no data: audio that decoded to nothing, an empty slice or crop, or a chunk
  without tokens. Reflection padding, which `torch.stft` uses, `unfold` and pooling all make this check.
advice: >-
  Print the input's shape, and if no size is 0, add or remove a dimension as the message asks. Otherwise find where the
  tensor became empty: check that the file decodes and that a slice starts before its end. Skip empty clips, as the
  workaround does.
also_raised_as:
  - "D (batch mode) tensor expected for input"
expect:
  - when: {torch: "<2.1"}
    raises: RuntimeError
    message: "2D or 3D (batch mode) tensor expected for input, but got: [ torch."
  - raises: RuntimeError
    message: "D (batch mode) tensor with possibly 0 batch size and other non-zero dimensions for input"
