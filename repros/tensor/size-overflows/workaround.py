import torch

settings = {"seed": 542722322349980, "side": 64}
side = settings["side"]
image = torch.zeros(1, 3, side, side)
assert image.shape == (1, 3, 64, 64)
