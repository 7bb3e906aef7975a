import torch

mean = torch.zeros(3)
learnt_spread = torch.tensor([0.5, 0.1, -0.02])
action = torch.normal(mean, learnt_spread)
