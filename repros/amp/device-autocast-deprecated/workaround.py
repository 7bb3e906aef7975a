import torch

with torch.autocast("cpu"):
    product = torch.ones(2, 2) @ torch.ones(2, 2)
assert product.dtype == torch.bfloat16
