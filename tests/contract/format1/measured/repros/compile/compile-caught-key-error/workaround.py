import torch

SETTINGS = {"dropout": 0.5}


def soften(targets):
    amount = SETTINGS.get("label_smoothing", 0.25)
    return targets - amount


compiled = torch.compile(soften, backend="eager")
assert compiled(torch.ones(2)).tolist() == [0.75, 0.75]
