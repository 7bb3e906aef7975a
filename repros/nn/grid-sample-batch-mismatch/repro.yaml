title: grid_sample gets an input and a grid whose shapes do not fit
nature: misuse
sources:
  - https://github.com/princeton-vl/RAFT/issues/83
  - https://github.com/med-air/3DSAM-adapter/issues/17
cause: >-
  `grid_sample` needs an input of `[N, C, H, W]` and a grid of `[N, H, W, 2]`, or their 5-D forms, and does not
  broadcast. The message gives both shapes. In optical flow models such as RAFT, the batch counts pixels, and the two
  differ if the image's sides are not multiples of 8. A size of 0 means an empty input, such as a sample without any
  object.
advice: >-
  Compare the two shapes with that layout, add a missing dimension, and expand a shared grid to the batch size. For
  optical flow, pad or resize the frames to multiples of 8. If one size is 0, check that the input and its labels were
  found, and leave out empty samples.
also_raised_as:
  - "input and grid with same number of dimensions"
expect:
  - raises: RuntimeError
    message: "expected grid and input to have same batch size"
