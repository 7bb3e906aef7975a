import torch
import torch.nn.functional as F

query = torch.rand(1, 16, 1, 32, device="mps")
key = value = torch.rand(1, 4, 10, 32, device="mps")

attended = F.scaled_dot_product_attention(query, key, value, enable_gqa=True).cpu()
