import torch

torch.step()
