import torch


@torch.jit.script
def split(values, size):
    return values.split(size)


parts = split(torch.ones(4), 2)
