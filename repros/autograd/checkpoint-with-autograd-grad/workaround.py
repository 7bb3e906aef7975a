import torch
from torch.utils.checkpoint import checkpoint

x = torch.ones(2, requires_grad=True)
loss = checkpoint(torch.square, x, use_reentrant=False).sum()
(gradient,) = torch.autograd.grad(loss, x)
assert gradient.tolist() == [2, 2]
