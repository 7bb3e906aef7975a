import torch

signal = torch.arange(10.0)
windows = signal.unfold(0, size=4, step=2)
assert windows[-1].tolist() == [6, 7, 8, 9]
