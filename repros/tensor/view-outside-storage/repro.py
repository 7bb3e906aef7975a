import torch

signal = torch.arange(10.0)
windows = signal.as_strided(size=(5, 4), stride=(2, 1))
