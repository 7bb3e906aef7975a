import torch

scores = torch.tensor([1.0, 2.0])
array = scores.numpy()
