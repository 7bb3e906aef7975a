title: permute names another number of dimensions than the tensor has
nature: misuse
sources:
  - https://github.com/ruizhecao96/CMGAN/issues/26
  - https://github.com/OpenGVLab/CaFo/issues/11
cause: >-
  The tensor has more or fewer dimensions than `permute` lists, and it must list each once. Often a grey image has no
  channel dimension, or a batch dimension is missing or doubled. Where the message says `sparse_coo`, it says so of
  dense tensors too.
advice: >-
  Print the shape of the tensor, or of what you passed if the failing line is in a library. Add a missing dimension with
  `unsqueeze`, or remove a surplus one of size 1 with `squeeze(dim)`. Open images with `convert("RGB")`, and masks with
  one channel.
expect:
  - when: {torch: "<1.13"}
    raises: RuntimeError
    message: number of dims don't match in permute
  - raises: RuntimeError
    message: number of dimensions in the tensor input does not match
