title: expand or repeat gets fewer sizes than the tensor has dimensions
nature: misuse
sources:
  - https://github.com/huggingface/trl/issues/6541
  - https://github.com/Kaixhin/Rainbow/issues/8
cause: >-
  `expand` and `repeat` need one number for each dimension, and cannot remove any. The tensor has more dimensions than
  the code expects, often an extra one for the batch or the channels. Assigning a tensor to a slice with fewer
  dimensions fails in `expand` too.
advice: >-
  Print the tensor's shape, and remove the extra dimension where it came in, with `squeeze(dim)` or an index. If it
  belongs there, give a number for it too: -1 in `expand` and 1 in `repeat` leave it as it is. If the line is in a
  library, check the shape of your input, and that the package versions belong together.
also_raised_as:
  - "Number of dimensions of repeat dims can not be smaller than number of dimensions of tensor"
expect:
  - raises: RuntimeError
    message: "must be greater or equal to the number of dimensions in the tensor"
