title: The precision of matrix products is read while its old and new settings disagree
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/pull/189955
  - https://github.com/pytorch/pytorch/issues/179445
cause: >-
  The settings for TF32 disagree, and torch raises when code reads them. 2.9 added `fp32_precision` settings for each
  backend beside the old ones, and setting them leaves the old value as it was. So one library that uses the new setting
  breaks another that calls `get_float32_matmul_precision` or reads `allow_tf32`.
advice: >-
  Search your code and its libraries for `fp32_precision`, `allow_tf32` and `set_float32_matmul_precision`, and set the
  precision in only one of those ways. If a dependency reads the old getters, choose
  `torch.set_float32_matmul_precision`.
requires: {torch: ">=2.9"}
expect:
  - when: {torch: ">=2.9"}
    raises: RuntimeError
    message: you have used mix of the legacy and new APIs
