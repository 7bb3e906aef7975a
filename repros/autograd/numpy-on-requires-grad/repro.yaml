title: A tensor that requires a gradient is converted to NumPy
nature: misuse
sources:
  - https://github.com/zhuangdizhu/FedGen/issues/15
  - https://github.com/zhuangdizhu/FedGen/issues/1
cause: >-
  Autograd cannot follow what NumPy does with the data, so torch refuses to hand over a tensor that is part of a graph.
  The call is often hidden, as when a list of losses goes to `np.sum` or to a plot.
advice: >-
  Find the tensor that goes to NumPy or to a library, and pass `tensor.detach().cpu().numpy()` instead. Record losses
  with `loss.item()`, and evaluate under `torch.no_grad()`. If the result feeds the loss, keep to torch operations,
  because detaching stops the gradient.
also_raised_as:
  - "Can't call numpy() on Variable that requires grad"
expect:
  - raises: RuntimeError
    message: Can't call numpy() on Tensor that requires grad
