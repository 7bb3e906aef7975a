import torch

checkpoint = {"weight": torch.ones(2).half(), "rng": torch.get_rng_state()}
loaded = {name: tensor.float() for name, tensor in checkpoint.items()}
torch.set_rng_state(loaded["rng"])
