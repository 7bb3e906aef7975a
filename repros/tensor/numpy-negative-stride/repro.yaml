title: A reversed NumPy array cannot become a tensor
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/pull/33254
  - https://github.com/numpy/numpy/issues/23349
cause: >-
  `[::-1]`, `np.flip` and `np.rot90` give a view that walks through memory backwards, which a tensor cannot do. Flipping
  an image and turning BGR into RGB are the usual cases.
advice: >-
  Pass `array.copy()` to the call or the library that converts it, or return the copy from your dataset. Or convert
  first and use `torch.flip`. `np.ascontiguousarray` is not enough where the reversed dimension has size 1.
requires: {modules: [numpy]}
also_raised_as:
  - "some of the strides of a given numpy array are negative"
expect:
  - raises: ValueError
    message: At least one stride in the given numpy array is negative
