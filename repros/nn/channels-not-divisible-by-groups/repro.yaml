title: A layer's channels do not divide into its number of groups
nature: misuse
sources:
  - https://github.com/ultralytics/ultralytics/issues/5012
  - https://github.com/atong01/conditional-flow-matching/issues/161
cause: >-
  Grouped convolutions and `GroupNorm` split their channels into groups of equal size, and these two numbers do not
  allow that. Usually a model's width was changed or scaled while its number of groups, often 32, stayed. An argument
  that is passed in the wrong position can also end up as one of the two. If the message speaks of the input, its
  channels are read from dimension 1, so its layout may be wrong.
advice: >-
  Print the channels and the groups with which the layer is made, and compare them with what you meant; an input must be
  `[N, C, ...]`. Choose a width that is a multiple of the groups, or fewer groups. With pretrained weights, take both
  from that model's configuration.
also_raised_as:
  - "out_channels must be divisible by groups"
  - "num_channels must be divisible by num_groups"
  - "num_channels (...) must be divisible by num_groups"
  - "Expected number of channels in input to be divisible by num_groups"
expect:
  - raises: ValueError
    message: in_channels must be divisible by groups
