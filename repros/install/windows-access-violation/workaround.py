from pathlib import Path

import torch

Path("weights.bin").write_bytes(bytes(4096))
weights = torch.frombuffer(bytearray(Path("weights.bin").read_bytes()), dtype=torch.float32)

assert weights.sum() == 0
