title: A boolean mask has another shape than the dimensions that it indexes
nature: misuse
sources:
  - https://github.com/marvis/pytorch-yolo2/issues/174
  - https://github.com/drboog/Shifted_Diffusion/issues/14
cause: >-
  A boolean index needs one flag for each element of the dimensions that it covers, and is not broadcast. It is lined
  up from the position where it stands, so `x[mask]` starts at the first dimension. The message gives both shapes.
advice: >-
  Compare the two shapes. If a size differs, the mask was made for another batch, sequence length or resolution: make it
  from the tensor that it indexes, or in a library, check the input's size and the package versions. If the mask's sizes
  occur later in the tensor's shape, skip the dimensions before them, as in `x[:, mask]`. A `uint8` index counts as a
  mask, so convert positions with `long()`.
expect:
  - raises: IndexError
    message: "The shape of the mask [...] at index ... does not match the shape of the indexed tensor"
