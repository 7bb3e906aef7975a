import torch


def double(values):
    print("doubling")
    return values * 2


compiled = torch.compile(double, backend="eager")
result = compiled(torch.ones(2))
assert result.tolist() == [2, 2]
