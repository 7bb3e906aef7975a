title: A tensor that is not one integer is used where Python needs an integer
nature: misuse
sources:
  - https://github.com/yiranran/APDrawingGAN/issues/19
  - https://github.com/dchang56/gct-pytorch/issues/2
cause: >-
  One integer is needed, as for a list index, a size or `range`, and this tensor is a float or does not have exactly one
  element. Division with `/` gives a float. `torch.tensor` says the same of a list of integer tensors that have several
  elements each.
advice: >-
  Find the tensor in the last frame or in your call to the library. Use `//` or `int(value)` for a single number, and
  `[items[i] for i in indices.tolist()]` to pick several items from a list. Join a list of tensors with `torch.stack`.
expect:
  - raises: TypeError
    message: "only integer tensors of a single element can be converted to an index"
