import torch
import torch_directml

weight = torch.ones(2, 2, dtype=torch.bfloat16)

doubled = weight.float().to(torch_directml.device()) * 2

assert doubled.cpu().sum().item() == 8
