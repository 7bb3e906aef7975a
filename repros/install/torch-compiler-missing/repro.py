import torch


@torch.compiler.disable
def describe(loss):
    return f"loss {loss.item()}"
