import torch

counts = torch.tensor([1, 3])
counts /= counts.sum()
