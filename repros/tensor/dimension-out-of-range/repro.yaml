title: An operation names a dimension that the tensor does not have
nature: misuse
sources:
  - https://github.com/ludwig-ai/ludwig/pull/1726
  - https://github.com/chenyuntc/scene-baseline/issues/2
cause: >-
  The tensor has fewer dimensions than the code expects: a range of `[-1, 0]` means that it has at most one, and `[-2,
  1]` two. Often the batch dimension is missing, because a single sample was passed, or because `squeeze()` without an
  argument removed it from a batch of one.
advice: >-
  Print the tensor's shape before the failing line, and remember that dimensions count from 0. Give a single sample a
  batch dimension with `unsqueeze(0)`, and tell `squeeze` which dimension to remove. If the line is in a library, check
  the shape of input that it expects, and the package versions that it was written for.
also_raised_as:
  - "dimension specified as ... but tensor has no dimensions"
  - "IndexError: Dimension out of range"
expect:
  - raises: IndexError
    message: Dimension out of range (expected to be in range of
