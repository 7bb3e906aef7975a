import torch

with torch.cpu.amp.autocast():
    product = torch.ones(2, 2) @ torch.ones(2, 2)
