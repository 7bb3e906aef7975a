import torch

tokens = torch.arange(8)
window = 8
start = torch.randint(len(tokens) - window + 1, (1,))
assert start.item() == 0
