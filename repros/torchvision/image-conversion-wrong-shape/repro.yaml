title: An image transform is given the wrong number of dimensions or channels
nature: misuse
sources:
  - https://github.com/Baixuzx7/P2Sharpen/issues/1
  - https://github.com/pytorch/vision/pull/3013
cause: >-
  These transforms convert one image: a tensor of shape (channels, height, width), or an array of shape (height, width,
  channels). Four dimensions usually mean a batch, and one means flat data that must be reshaped. Too many channels
  usually mean that the height or the width stands in their place, or that the data is no picture, since a PIL image has
  four at most. The colour transforms take only one or three, so no alpha channel.
advice: >-
  Print the shape just before the transform. For a batch, convert each image on its own; for a tensor with its channels
  last, use `permute(2, 0, 1)`, and for an array with them first, `transpose(1, 2, 0)`. Drop an alpha channel with
  `convert("RGB")` or `[:3]`. If the layout is right and there really are more channels, the step before did not give a
  picture: check its model and settings, as for a VAE, or keep the data as a tensor.
requires: {modules: [torchvision]}
also_raised_as:
  - "pic should not have > 4 channels"
  - "Input image tensor permitted channel values are"
expect:
  - raises: ValueError
    message: "pic should be 2/3 dimensional"
