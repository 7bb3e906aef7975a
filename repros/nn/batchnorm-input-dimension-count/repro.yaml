title: A normalization layer gets an input with the wrong number of dimensions
nature: misuse
sources:
  - https://github.com/mpc001/end-to-end-lipreading/issues/1
  - https://github.com/kenshohara/3D-ResNets-PyTorch/issues/92
cause: >-
  The input has too few or too many dimensions for the layer. `BatchNorm1d` takes two or three dimensions, `BatchNorm2d`
  four and `BatchNorm3d` five, always with the batch first. Usually the input lacks its batch dimension, or the layer is
  of the wrong kind for the data.
advice: >-
  Print the shape of the input that you pass. Give a single sample a batch dimension with `unsqueeze(0)`, and see that
  no bare `squeeze()` removes it. Use the 1d layer after `Linear` or `Conv1d`, the 2d one after `Conv2d`, and the 3d one
  after `Conv3d`.
expect:
  - raises: ValueError
    message: expected ...D input (got ...D input)
