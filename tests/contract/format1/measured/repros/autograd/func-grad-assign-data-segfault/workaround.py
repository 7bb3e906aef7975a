import torch


def loss(x):
    weight = x.new_full((3,), 2.0)
    return (x * weight).sum()


gradient = torch.func.grad(loss)(torch.ones(3))
assert gradient.tolist() == [2, 2, 2]
