import argparse

import torch

settings = argparse.Namespace(batch_size=32)
torch.save({"weight": torch.ones(2), "settings": settings}, "run.pt")
trusted = torch.load("run.pt", weights_only=False)
torch.save({"weight": trusted["weight"]}, "weights.pt")
checkpoint = torch.load("weights.pt", weights_only=True)
assert checkpoint["weight"].tolist() == [1, 1]
