import torch


def double(values):
    print("doubling")
    return values * 2


compiled = torch.compile(double, backend="eager", fullgraph=True)
result = compiled(torch.ones(2))
