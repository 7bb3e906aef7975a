import torch
from torch.utils.data import DataLoader

workers = 0
loader = DataLoader(torch.arange(4), batch_size=2, num_workers=workers, prefetch_factor=4)
