title: A gradient is asked for with respect to a tensor that does not require one
nature: misuse
sources:
  - https://github.com/cloneofsimo/lora/issues/253
  - https://github.com/bubbliiiing/yolo3-pytorch/issues/110
cause: >-
  Every tensor in the `inputs` of `torch.autograd.grad` must require gradients, and one does not. It is a frozen
  parameter, or data that was never marked. Some hand-written gradient checkpointing, as in Stable Diffusion's original
  code, passes all of a block's parameters, frozen or not.
advice: >-
  Find the tensor whose `requires_grad` is false, which may be one that you passed to a library. Leave it out, or call
  `requires_grad_()` on it before the forward pass. For such checkpointing, turn it off or use `torch.utils.checkpoint`.
expect:
  - raises: RuntimeError
    message: "One of the differentiated Tensors does not require grad"
