title: torch.from_dlpack aborts the process on a reversed NumPy array
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/188023
  - https://github.com/pytorch/pytorch/pull/188047
  - https://github.com/scikit-learn/scikit-learn/issues/34307
cause: >-
  Tensors cannot have negative strides, and one makes the calculation of the storage size overflow. That check ran
  inside a function declared `noexcept`, so the process aborted. From 2.14 the array is still refused, but with an
  exception.
advice: >-
  Pass `np.ascontiguousarray(array)`, or convert first and reverse with `torch.flip`.
requires: {torch: ">=1.11"}
known_by: [from_dlpack]
expect:
  - when: {torch: ">=1.12,<2.14"}
    crash: true
  - when: {torch: ">=2.14"}
    raises: RuntimeError
    refusal: true
    message: Storage size calculation overflowed with sizes=[...] and strides=[...-
