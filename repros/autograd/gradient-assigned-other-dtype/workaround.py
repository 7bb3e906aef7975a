import torch

weight = torch.nn.Parameter(torch.ones(2))
gradient = torch.ones(2, dtype=torch.bfloat16)
weight.grad = gradient.to(weight)
assert weight.grad.dtype == torch.float32
