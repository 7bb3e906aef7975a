title: A tensor is given a gradient of another dtype than its own
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/111317
cause: >-
  Code assigns to a tensor's `.grad`, and the new gradient has another dtype, or in old releases another device, than
  the tensor. Usually mixed precision keeps the weights in one dtype and the gradients in another, and FSDP, an
  optimizer or `torch.compile` puts the two together.
advice: >-
  Find the assignment in the last frames. In your own code, write `parameter.grad = gradient.to(parameter)`. If a
  library makes it, upgrade that and torch, load all trainable weights in one dtype, and try without `torch.compile`.
expect:
  - when: {torch: "<2.1"}
    raises: RuntimeError
    message: assigned grad has data of a different type
  - raises: RuntimeError
    message: attempting to assign a gradient with dtype
