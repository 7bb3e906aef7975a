title: An inverse or a linear solver gets a singular matrix
nature: misuse
sources:
  - https://github.com/Ali-Meh619/MHGphormer/issues/1
  - https://github.com/HantaoShu/DeepSEM/issues/5
cause: >-
  The matrix has no inverse, at least after rounding: a row is zero, or follows from the others. A camera or pose matrix
  that was left at zero is like that, and so is a covariance of too few samples.
advice: >-
  Print the matrix, or the batch element that the message names, and check how it was made. If a library builds it,
  check the points or the data that you passed. If it may rightly be singular, use `torch.linalg.pinv` or `lstsq`, or
  add a small multiple of the identity, which changes the result a little.
also_raised_as:
  - "The solver failed because the input matrix is singular"
  - "inverse_cuda: ... is zero, singular U"
  - "inverse_cpu: ... is zero, singular U"
expect:
  # It is one error, whose class depends on the release.
  - any_of:
      - raises: RuntimeError
        message: "the inversion could not be completed because the input matrix is singular"
      - raises: _LinAlgError
        message: "the inversion could not be completed because the input matrix is singular"
