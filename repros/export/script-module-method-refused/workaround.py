import torch

model = torch.jit.script(torch.nn.Linear(2, 2))
for parameter in model.parameters():
    parameter.requires_grad_(False)
assert not model.weight.requires_grad
