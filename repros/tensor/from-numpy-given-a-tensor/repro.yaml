title: from_numpy is given something that is not a NumPy array
nature: misuse
sources:
  - https://github.com/nlsde-safety-team/DualAttentionAttack/issues/12
cause: >-
  `torch.from_numpy` takes only NumPy arrays, and not lists, tables or single numbers, even NumPy's. If it got a tensor,
  the value was converted earlier, as by a transform or a DataLoader, or a library now returns tensors where it returned
  arrays.
advice: >-
  Turn the value into an array before you pass it, to torch or to the library that fails. Use `detach().cpu().numpy()`
  for a tensor, `to_numpy()` for a pandas table or column, and `numpy.array` for the rest. In your own code,
  `torch.as_tensor` also takes tensors, lists and numbers.
also_raised_as:
  - "expected np.ndarray (got list)"
  - "expected np.ndarray (got tuple)"
  - "expected np.ndarray (got int)"
  - "expected np.ndarray (got float)"
  - "expected np.ndarray (got DataFrame)"
  - "expected np.ndarray (got Series)"
  - "expected np.ndarray (got numpy.float64)"
  - "expected np.ndarray (got numpy.float32)"
  - "expected np.ndarray (got numpy.int64)"
  - "expected np.ndarray (got Image)"
  - "expected np.ndarray (got JpegImageFile)"
  - "expected np.ndarray (got PngImageFile)"
expect:
  - raises: TypeError
    message: "expected np.ndarray (got Tensor)"
