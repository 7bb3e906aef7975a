import torch
import torch.nn.functional as F

frames = torch.zeros(64, 32, 1024, 1024, dtype=torch.float16, device="cuda")
padded = torch.cat([F.pad(part, (1, 1, 1, 1), mode="replicate") for part in frames.split(16)])
assert padded.shape == (64, 32, 1026, 1026)
