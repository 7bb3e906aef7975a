title: mse_loss accepts a float64 target and then fails in backward
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/36553
  - https://github.com/pytorch/pytorch/pull/175743
cause: >-
  The forward pass of `mse_loss` promotes its arguments to a common dtype, but its backward kernel did not. A float32
  prediction and a float64 target, usually from NumPy, give a loss, and the error comes only at `backward()`. Fixed in
  2.12.
advice: >-
  Convert the target to the dtype of the prediction, or upgrade.
known_by: [backward]
expect:
  - when: {torch: "<2.12"}
    raises: RuntimeError
    message: Found dtype Double but expected Float
