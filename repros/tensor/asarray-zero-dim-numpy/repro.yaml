title: torch.asarray refuses a zero-dimensional NumPy array
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/97021
  - https://github.com/pytorch/pytorch/pull/99732
cause: >-
  In 2.0.0 `torch.asarray` converts a NumPy scalar to a zero-dimensional array, and also applies that step to what is
  already such an array. The error blames `numpy.object_` although the array holds an ordinary number.
advice: >-
  Upgrade to 2.0.1, or convert the array with `torch.from_numpy`. If the array's dtype really is `object`, neither
  helps: convert it with `astype` first.
requires: {torch: ">=1.11", modules: [numpy]}
known_by: [torch.asarray]
expect:
  - when: {torch: "==2.0.0"}
    raises: TypeError
    message: "can't convert np.ndarray of type numpy.object_"
