title: torch.cat is given tensors without dimensions
nature: misuse
sources:
  - https://github.com/kuaikuaikim/dface/issues/27
  - https://github.com/Cysu/open-reid/issues/69
cause: >-
  One of the tensors has no dimension along which `torch.cat` could join it. A loss, a reduction or a single indexed
  element has none. A bare `squeeze()` of one element leaves none either.
advice: >-
  Find the tensor at the position in the message, and give it a dimension with `reshape(-1)`. If the call is yours and
  all of them are single numbers, use `torch.stack`.
expect:
  - raises: RuntimeError
    message: "zero-dimensional tensor (at position ...) cannot be concatenated"
