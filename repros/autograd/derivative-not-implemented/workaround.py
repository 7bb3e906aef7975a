import torch

x = torch.tensor([3.0, 5.0], requires_grad=True)
remainder = x - 2 * (x.detach() // 2)
remainder.sum().backward()
assert x.grad.tolist() == [1, 1]
