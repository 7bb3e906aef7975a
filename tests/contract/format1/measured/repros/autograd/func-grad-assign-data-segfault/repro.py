import torch

weight = torch.nn.Parameter(torch.ones(3))


def loss(x):
    weight.data = x.new_full((3,), 2.0)
    return (x * weight).sum()


gradient = torch.func.grad(loss)(torch.ones(3))
