import torch


@torch.jit.script
def split(values, size: int):
    return values.split(size)


parts = split(torch.ones(4), 2)
assert len(parts) == 2
