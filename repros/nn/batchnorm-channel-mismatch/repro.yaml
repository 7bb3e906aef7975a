title: BatchNorm gets another number of channels than it was built for
nature: misuse
sources:
  - https://github.com/Namkyeong/BGRL_Pytorch/issues/1
  - https://github.com/sksq96/pytorch-summary/issues/85
cause: >-
  BatchNorm reads the second dimension as the channels, and its size must be the layer's `num_features`. The first
  number in the message is what the input has, and the second is what the layer was built for.
advice: >-
  Check the shape of what you pass to the model, with the channels second. In your own model, make `num_features` equal
  to the channels that the previous layer gives. For a sequence of shape `[N, L, C]`, use `transpose(1, 2)` before and
  after `BatchNorm1d`.
expect:
  - raises: RuntimeError
    message: running_mean should contain ... elements not
