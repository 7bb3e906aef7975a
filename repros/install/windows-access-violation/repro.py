import mmap
from pathlib import Path

import torch

Path("weights.bin").write_bytes(bytes(4096))
with open("weights.bin", "r+b") as file, mmap.mmap(file.fileno(), 0) as mapped:
    weights = torch.frombuffer(mapped, dtype=torch.float32)

# The mapping is gone, and the tensor still points into it.
total = weights.sum()
