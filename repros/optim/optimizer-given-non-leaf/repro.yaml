title: An optimizer is given a tensor that was computed from another
nature: misuse
sources:
  - https://github.com/vinsis/ternary-quantization/issues/4
  - https://github.com/pytorch/pytorch/issues/140469
cause: >-
  One of the tensors given to the optimizer is no leaf, which means that a recorded operation made it. Calling
  `.to(device)`, `.cuda()`, slicing or scaling after `requires_grad=True` gives such a tensor.
advice: >-
  Find the tensor whose `is_leaf` is false, among those that you or a trainer give the optimizer. Move, slice or scale
  it first, and call `requires_grad_()` or wrap the result in `nn.Parameter` last. For a tensor that you already have,
  optimize `tensor.detach().clone().requires_grad_()`.
also_raised_as:
  - "can't optimize a non-leaf Variable"
expect:
  - raises: ValueError
    message: "can't optimize a non-leaf Tensor"
