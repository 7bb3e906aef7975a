import torch

image = torch.ones(3, 4, 5)  # channels, height, width
foreground = torch.ones(4, 5, dtype=torch.bool)
pixels = image[:, foreground]
assert pixels.shape == (3, 20)
