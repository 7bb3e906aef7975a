import torch


def add_positions(tokens, positions):
    return tokens + positions


compiled = torch.compile(add_positions, backend="eager")
result = compiled(torch.ones(5, 2), torch.ones(4, 2))
