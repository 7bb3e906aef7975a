title: A tensor gets more indices than it has dimensions
nature: misuse
sources:
  - https://github.com/shenweichen/DeepCTR-Torch/issues/263
  - https://github.com/gzerveas/mvts_transformer/issues/64
cause: >-
  The number in the message is how many dimensions the tensor has, and the line gives it more indices than that. Often a
  bare `squeeze()` removed a batch of one, a tensor was made from an empty list, or a sample lacks its batch or channel
  dimension. A string key on a tensor, as in `inputs["input_ids"]`, can fail in this way too.
advice: >-
  Print the tensor's shape before the failing line. Tell `squeeze` which dimension to remove, and add a missing one with
  `unsqueeze`. For a string key, pass the dictionary that the line expects. If the tensor comes from a library, another
  version may return another shape: install the one that the code was written for.
expect:
  - raises: IndexError
    message: too many indices for tensor
