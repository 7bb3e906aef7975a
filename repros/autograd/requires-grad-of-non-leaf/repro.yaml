title: requires_grad is set on a tensor that was computed from others
nature: misuse
sources:
  - https://github.com/Harry24k/adversarial-attacks-pytorch/issues/2
cause: >-
  A tensor that was computed from one that requires gradients is part of that graph, and its flag follows from its
  inputs. Even `.to()`, a slice or an update in a loop makes such a tensor.
advice: >-
  Use `tensor.detach()` before the flag is set, or before you pass the tensor to the library that sets it. That turns
  gradients off, and `requires_grad_()` then starts a new graph. To read its gradient in the present graph, call
  `retain_grad()` instead.
expect:
  - raises: RuntimeError
    message: "you can only change requires_grad flags of leaf variables"
