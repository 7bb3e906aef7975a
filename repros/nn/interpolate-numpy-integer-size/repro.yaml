title: interpolate rejects a size made of NumPy integers
nature: bug
sources:
  - https://github.com/pytorch/pytorch/pull/110778
  - https://github.com/pytorch/pytorch/pull/99243
  - https://github.com/isl-org/ZoeDepth/pull/62
cause: >-
  2.1 added a check that each element of `size` is an integer, and the check did not count NumPy's integer types.
  Sizes that are computed with NumPy, as in MiDaS and ZoeDepth, had worked until then.
advice: >-
  Upgrade, or convert each element with `int()`.
requires: {modules: [numpy]}
expect:
  - when: {torch: "==2.1.*"}
    raises: TypeError
    message: "expected size to be one of int or Tuple[int] or Tuple[int, int] or Tuple[int, int, int], but got size with types [<class 'numpy.int"
