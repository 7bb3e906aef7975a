import torch

assert torch.__version__
