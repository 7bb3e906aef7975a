import torch


def activate(values):
    return values * values.sigmoid()


traced = torch.jit.trace(activate, torch.ones(2))
traced.save("model.pt")
assert torch.jit.load("model.pt")(torch.zeros(2)).tolist() == [0, 0]
