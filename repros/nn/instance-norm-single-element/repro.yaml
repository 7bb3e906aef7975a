title: InstanceNorm gets a feature map of one element
nature: misuse
sources:
  - https://github.com/Project-MONAI/research-contributions/issues/66
cause: >-
  Instance normalisation takes the mean and variance of each channel of each sample, which needs more than one position.
  The layer's input has size 1 in every spatial dimension, usually because it is too small for the number of times that
  the network halves it. A larger batch does not help, and nor does `eval()` unless the layer tracks running statistics.
advice: >-
  Check the shape of what you pass to the model. Use larger images or longer sequences, or remove a stage of
  downsampling. A network that halves its input five times needs more than 32 along at least one side.
expect:
  - raises: ValueError
    message: "Expected more than 1 spatial element when training"
