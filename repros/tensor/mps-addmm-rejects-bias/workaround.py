import torch

bias = torch.zeros(4, device="mps")
hidden = torch.ones(2, 3, device="mps")
weight = torch.ones(3, 4, device="mps")
output = torch.addmm(bias.cpu(), hidden.cpu(), weight.cpu())
assert output.shape == (2, 4)
