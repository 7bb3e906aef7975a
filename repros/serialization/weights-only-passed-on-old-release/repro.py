import argparse

import torch

settings = argparse.Namespace(batch_size=32)
torch.save({"weight": torch.ones(2), "settings": settings}, "run.pt")
checkpoint = torch.load("run.pt", weights_only=True)
