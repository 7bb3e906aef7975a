from pathlib import Path

import torch

Path("checkpoints").mkdir()
torch.save(torch.ones(2), "checkpoints/last.pt")
weights = torch.load("checkpoints")
