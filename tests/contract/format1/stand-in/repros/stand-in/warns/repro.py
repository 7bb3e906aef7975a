import torch
from sizes import WIDTH

torch.resize(WIDTH)
