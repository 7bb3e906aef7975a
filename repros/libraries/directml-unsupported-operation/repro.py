import torch
import torch_directml

weight = torch.ones(2, 2, dtype=torch.bfloat16)

doubled = weight.to(torch_directml.device()) * 2
