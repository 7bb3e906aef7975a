title: A sparse tensor with an index beyond its size is accepted, and to_dense segfaults
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/114454
  - https://github.com/pytorch/pytorch/issues/124168
cause: >-
  `sparse_coo_tensor` does not check its indices against the size by default, because the check is expensive; before
  2.0 it did. Kernels trust the indices, so one that is out of range can crash the process or silently give a wrong
  result.
advice: >-
  Map raw ids to positions, for instance with `unique(return_inverse=True)`, and shift the indices when you slice. To
  find the faulty tensor, pass `check_invariants=True` or use `torch.sparse.check_sparse_tensor_invariants()`.
expect:
  - when: {torch: ">=2.0"}
    crash: true
  - raises: RuntimeError
    refusal: true
    message: "size is inconsistent with indices: for dim ..., size is ... but found index"
