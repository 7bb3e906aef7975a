import torch

settings = {"seed": 542722322349980, "side": 64}
side = settings["seed"]
image = torch.zeros(1, 3, side, side)
