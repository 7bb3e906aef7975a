import torch


def scale(values, mask=None):
    try:
        rows = mask.shape[0]
    except AttributeError:
        rows = len(values)
    return values * rows


compiled = torch.compile(scale, backend="eager")
result = compiled(torch.ones(2))
