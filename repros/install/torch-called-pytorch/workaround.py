import torch

assert torch.ones(2).sum() == 2
