title: The loss is not connected to anything that requires a gradient
nature: misuse
sources:
  - https://github.com/LZGMatrix/BOP19_CDPN_2019ICCV/issues/4
  - https://github.com/ronghuaiyang/arcface-pytorch/issues/56
cause: >-
  No recorded operation leads from the loss back to a tensor that requires a gradient. Usually every parameter is
  frozen, gradients are switched off, as under `no_grad`, or gradient checkpointing runs on frozen inputs. The link is
  also cut by an operation without a gradient, such as `argmax`, and by `detach()`, `item()`, NumPy or
  `torch.tensor(...)`.
advice: >-
  Check `torch.is_grad_enabled()` and that some parameter is trainable, then print `requires_grad` along the forward
  pass to find where it turns False. With adapters and gradient checkpointing, use `use_reentrant=False`, or
  Transformers' `model.enable_input_require_grads()`. If the training code is a library's, install the versions that the
  project asks for. Do not set `loss.requires_grad = True`: the error goes away, and the model learns nothing.
expect:
  - raises: RuntimeError
    message: does not require grad and does not have a grad_fn
