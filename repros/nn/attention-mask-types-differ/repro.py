import torch

attention = torch.nn.MultiheadAttention(4, 2)
tokens = torch.ones(3, 1, 4)
causal = torch.full((3, 3), float("-inf")).triu(1)
padding = torch.tensor([[False, False, True]])
output, _ = attention(tokens, tokens, tokens, attn_mask=causal, key_padding_mask=padding)
