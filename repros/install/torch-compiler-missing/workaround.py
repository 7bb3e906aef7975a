import torch

uncompiled = torch.compiler.disable if hasattr(torch, "compiler") else lambda function: function


@uncompiled
def describe(loss):
    return f"loss {loss.item()}"


assert describe(torch.tensor(0.5)) == "loss 0.5"
