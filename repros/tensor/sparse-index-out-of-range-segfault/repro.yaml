title: A sparse tensor has an index beyond its size, which raises an error or crashes later
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/114454
  - https://github.com/pytorch/pytorch/issues/124168
cause: >-
  An index of the sparse tensor is not below its size in that dimension. Since 2.0, `sparse_coo_tensor` does not check
  that by default. Kernels trust the indices, so an unchecked one can crash the process or silently give a wrong result.
advice: >-
  Compare the largest index with the size, such as the number of nodes, that you pass. Map raw ids to positions, for
  instance with `unique(return_inverse=True)`, and shift the indices when you slice. To find the faulty tensor, pass
  `check_invariants=True` or use `torch.sparse.check_sparse_tensor_invariants()`.
expect:
  - when: {torch: ">=2.0"}
    crash: true
  - raises: RuntimeError
    refusal: true
    message: "size is inconsistent with indices: for dim ..., size is ... but found index"
