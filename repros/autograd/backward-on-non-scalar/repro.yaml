title: A gradient is asked of a loss or an output that is not a single number
nature: misuse
sources:
  - https://github.com/mindee/doctr/pull/379
  - https://github.com/Lightning-AI/pytorch-lightning/issues/4073
cause: >-
  Without a gradient to start from, `backward()` and `autograd.grad` need an output with one element. A loss has more
  with `reduction="none"`, or when it is computed inside `DataParallel`, which returns one for each GPU.
advice: >-
  Print the shape of the loss or output, and reduce it to one number, as with `loss.mean()`, before you or a trainer
  call `backward()`. For the gradient of a whole tensor's sum, pass `torch.ones_like(output)` as `gradient` or
  `grad_outputs`.
expect:
  - raises: RuntimeError
    message: grad can be implicitly created only for scalar outputs
