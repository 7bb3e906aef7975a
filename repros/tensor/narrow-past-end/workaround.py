import torch

samples = torch.arange(10)
start, length = 8, 4
chunk = samples.narrow(0, start, min(length, len(samples) - start))
assert chunk.tolist() == [8, 9]
