import torch

depths = torch.zeros(4)
measured = depths[depths > 0]
nearest = measured.min()
