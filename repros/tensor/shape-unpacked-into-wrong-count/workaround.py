import torch

image = torch.zeros(3, 8, 8)
batch, channels, height, width = image[None].shape
assert (batch, channels) == (1, 3)
