title: interpolate gets a size or a mode that does not fit the input's spatial dimensions
nature: misuse
sources:
  - https://github.com/vye16/shape-of-motion/issues/69
  - https://github.com/zwyang6/SeCo/issues/8
cause: >-
  `interpolate` takes the first two dimensions for the batch and the channels, and needs one size for each of the rest.
  For a height and a width, an image without a batch dimension has too few, and video has too many. The size may also
  come from a mask that was read as RGB.
advice: >-
  Bring an image to `[N, C, H, W]` with `unsqueeze` or `permute`, and give `size` only the height and the width. Read
  masks with one channel. For video, give three sizes and use `trilinear` for `bilinear`, or fold the frames into the
  batch. `linear` is only for `[N, C, L]`, such as audio.
also_raised_as:
  - "D input, but bilinear mode needs 4D input"
  - "D input, but trilinear mode needs 5D input"
  - "D input, but linear mode needs 3D input"
  - "Only 3D, 4D and 5D input Tensors supported"
expect:
  - when: {torch: "<1.11"}
    raises: ValueError
    message: "size shape must match input shape"
  - when: {torch: ">=1.11"}
    raises: ValueError
    message: "Input and output must have the same number of spatial dimensions"
