title: A convolution gets another number of channels than it was built for
nature: misuse
sources:
  - https://github.com/LeeJunHyun/Image_Segmentation/issues/29
  - https://github.com/open-mmlab/mmsegmentation/issues/2330
cause: >-
  A convolution reads the second dimension of a batch as the channels, and its size must be the layer's `in_channels`;
  the message gives both numbers. At the first layer, usual causes are channels that stand last, a missing batch
  dimension, or another kind of data, such as grey images or another number of mel bins. Deeper in, a layer does not fit
  the one before it, or a VAE or another part belongs to another model or version.
advice: >-
  Look for the expected number in the input's shape. If it stands in another place, move it there with `permute` or
  `unsqueeze`, and not with `reshape`, which scrambles the values. If not, prepare the data as the model expects, as
  with `convert("RGB")`, or correct the layer's `in_channels`. In an application, check that the model, VAE and plug-ins
  are made for each other, and update them.
also_raised_as:
  - "Given groups=1, weight of size [...], expected input["
expect:
  - raises: RuntimeError
    message: expected input... to have ... channels, but got
