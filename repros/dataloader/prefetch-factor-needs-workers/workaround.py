import torch
from torch.utils.data import DataLoader

workers = 0
prefetching = {"prefetch_factor": 4} if workers else {}
loader = DataLoader(torch.arange(4), batch_size=2, num_workers=workers, **prefetching)
assert len(list(loader)) == 2
