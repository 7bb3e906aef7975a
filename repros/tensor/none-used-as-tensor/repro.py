import torch

weight = torch.ones(3, requires_grad=True)
loss = (2 * weight).sum()
updated = weight - weight.grad
