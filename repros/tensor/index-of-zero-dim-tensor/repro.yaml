title: A tensor that holds a single number is indexed
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/15585
  - https://github.com/Sundrops/video-caption.pytorch/issues/5
cause: >-
  The tensor has no dimensions, so it cannot be indexed. Either it is meant to be one number, like a loss that old code
  reads as `loss.data[0]`, or it lost its dimension, as when `squeeze()` meets an input of only one element.
advice: >-
  If one number is meant, write `tensor.item()`, or leave out the index. If you expected several values, find the step
  that gave only one: check that the input is not empty or too short, look above for a failed step, and give `squeeze` a
  dimension.
also_raised_as:
  - "slice() cannot be applied to a 0-dim tensor"
expect:
  - raises: IndexError
    message: invalid index of a 0-dim tensor
