import torch
import torch.nn.functional as F

frames = torch.zeros(64, 32, 1024, 1024, dtype=torch.float16, device="cuda")
padded = F.pad(frames, (1, 1, 1, 1), mode="replicate")
