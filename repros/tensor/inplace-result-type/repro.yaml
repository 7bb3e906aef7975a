title: A floating-point result cannot be written into an integer or boolean tensor
nature: misuse
sources:
  - https://github.com/rwth-i6/returnn/pull/1509
  - https://github.com/AI-secure/DBA/issues/1
cause: >-
  An in-place operation, or one with `out=`, keeps the dtype of the tensor that it writes to. Division, or arithmetic
  with a float, gives a floating-point result, which torch does not truncate silently. A `state_dict` often has such a
  tensor, in BatchNorm's `num_batches_tracked`.
advice: >-
  Find the tensor that the failing line writes to, which in a library may be one that you passed. Write `x = x / y` for
  `x /= y`, or convert it with `float()` first; when averaging checkpoints, skip the entries that are not floating
  point. In `binary_cross_entropy_with_logits`, pass the targets as floats. If the error follows another one, mend that
  first: a retry may have met data that was already converted.
look_alikes:
  - "cache_video failed"
expect:
  - raises: RuntimeError
    message: "result type Float can't be cast to the desired output type"
