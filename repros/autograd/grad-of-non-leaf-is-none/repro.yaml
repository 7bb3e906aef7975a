title: The grad of a computed tensor is read, and is None
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/10065
  - https://github.com/bubbliiiing/yolov7-pytorch/issues/42
cause: >-
  `backward` fills in `.grad` only for leaves, such as parameters. A tensor that came out of any operation, even `.to()`
  or `.float()`, is no leaf. Code that merely inspects or moves tensors can set off the warning too, and then it is
  harmless.
advice: >-
  Ignore the warning unless you need this gradient. To get it, call `retain_grad()` on the tensor before `backward`. If
  it was meant to be a leaf, create it with its final device and dtype, or call `requires_grad_()` last.
expect:
  - warns: UserWarning
    message: "The .grad attribute of a Tensor that is not a leaf Tensor is being accessed"
