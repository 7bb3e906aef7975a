title: A tensor that is not one number is given to float or int, or to torch.tensor in a list
nature: misuse
sources:
  - https://github.com/avishkarsaha/translating-images-into-maps/issues/12
cause: >-
  `float()`, `int()` and, in old releases, `item()` need a tensor of exactly one element. `torch.tensor` reads each
  tensor in a list as one number too, and so fails on a list of larger ones.
advice: >-
  Print the tensor's shape on the failing line. For `float()` or `int()`, select or reduce to one element first, or use
  `tolist()`; in a library, the input may be of a kind or batch size that it does not expect. To join a list of tensors,
  use `torch.stack`, `torch.cat` or `pad_sequence`.
expect:
  - raises: ValueError
    message: only one element tensors can be converted to Python scalars
