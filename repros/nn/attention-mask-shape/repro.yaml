title: An attention mask does not have the shape that the layer expects
nature: misuse
sources:
  - https://github.com/FlorianFuerrutter/genQC/issues/1
  - https://github.com/kkakkkka/ETRIS/issues/8
cause: >-
  `attn_mask` has a row for each query and a column for each key, and a 3D mask has one such table for each sample and
  head. Usually it was made for another length, or the layer takes the batch for the length, because its `batch_first`
  does not match the input. With a mask of 77 by 77, the code may be older than open_clip's change to
  `batch_first=True`.
advice: >-
  Compare the two shapes in the message. If it asks for your batch size as a length, correct `batch_first` or transpose
  the input. With open_clip, update the code that calls it, or install the version that this code asks for. Otherwise
  make the mask in the shape that is asked for, and pass padding as `key_padding_mask`.
expect:
  - raises: RuntimeError
    message: The shape of the ...D attn_mask is
