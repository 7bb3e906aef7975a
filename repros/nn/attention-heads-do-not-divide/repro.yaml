title: The attention width is not a multiple of the number of heads
nature: misuse
sources:
  - https://github.com/open-mmlab/mmaction2/issues/1271
  - https://github.com/facebookresearch/detr/issues/499
cause: >-
  Multi-head attention splits its width, `embed_dim` or `d_model`, evenly among the heads. Usually one of the two
  numbers was changed without the other, or they were passed in the wrong order.
advice: >-
  Print the two numbers that reach the layer, as a library may derive them from other settings. Choose a number of heads
  that divides the width, or project the input to such a width with `nn.Linear`. With pretrained weights, take both
  numbers from that model's configuration.
expect:
  - raises: AssertionError
    message: "embed_dim must be divisible by num_heads"
