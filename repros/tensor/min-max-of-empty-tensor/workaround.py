import torch

depths = torch.zeros(4)
measured = depths[depths > 0]
nearest = measured.min() if measured.numel() else None
assert nearest is None
