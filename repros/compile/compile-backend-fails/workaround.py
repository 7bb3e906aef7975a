import torch


def look_up(weight, ids):
    return torch.ops.aten.embedding(weight, ids, sparse=True)


compiled = torch.compile(look_up, backend="eager")
rows = compiled(torch.ones(4, 3), torch.tensor([0, 2]))
assert rows.shape == (2, 3)
