import torch

weight = torch.ones(3, requires_grad=True)
loss = (2 * weight).sum()
loss.backward()
updated = weight - weight.grad
assert updated.tolist() == [-1, -1, -1]
