title: pack_padded_sequence gets lengths that are not a vector on the CPU
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/43227
  - https://github.com/bentrevett/pytorch-sentiment-analysis/issues/93
cause: >-
  The lengths must be one-dimensional and on the CPU, even if the sequences are on a GPU. Old releases moved them by
  themselves, so older code often sends them to the GPU with the rest of the batch.
advice: >-
  Pass `lengths.cpu()` in the call itself, or to the library that makes it, and leave the sequences where they are.
  Update a library that moves them back. If the message says `0D` or `2D`, use `lengths.reshape(-1)`.
expect:
  - raises: RuntimeError
    message: "'lengths' argument should be a 1D CPU int64 tensor"
