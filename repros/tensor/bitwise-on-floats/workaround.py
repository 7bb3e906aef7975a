import torch

is_padding = torch.tensor([0.0, 0.0, 1.0])
is_token = ~is_padding.bool()
assert is_token.tolist() == [True, True, False]
