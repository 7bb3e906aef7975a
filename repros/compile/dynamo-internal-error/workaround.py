import torch


def scale(values, mask=None):
    try:
        rows = mask.shape[0]
    except AttributeError:
        rows = len(values)
    return values * rows


result = scale(torch.ones(2))
assert result.tolist() == [2, 2]
