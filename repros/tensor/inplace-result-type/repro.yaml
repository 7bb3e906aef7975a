title: A floating-point result cannot be written into an integer tensor
nature: misuse
sources:
  - https://github.com/rwth-i6/returnn/pull/1509
  - https://github.com/AI-secure/DBA/issues/1
cause: >-
  An in-place operation, or one with `out=`, keeps the dtype of the tensor that it writes to. Division, or arithmetic
  with a float, gives a floating-point result, which torch does not truncate silently. A `state_dict` often has such a
  tensor, in BatchNorm's `num_batches_tracked`.
advice: >-
  Write `x = x / y` for `x /= y`, or convert the tensor with `float()` first. For an integer result, use `torch.div(x,
  y, rounding_mode="floor")`. When averaging checkpoints, skip the entries that are not floating point.
expect:
  - raises: RuntimeError
    message: "result type Float can't be cast to the desired output type"
