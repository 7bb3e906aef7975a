import torch

counts = torch.tensor([1, 3])
shares = counts / counts.sum()
assert shares.tolist() == [0.25, 0.75]
