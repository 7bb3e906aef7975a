# With an Intel build under Rosetta, where MKL finds no AVX.
import torch

product = torch.ones(64, 64) @ torch.ones(64, 64)
