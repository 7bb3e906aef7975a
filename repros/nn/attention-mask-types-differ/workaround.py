import torch

attention = torch.nn.MultiheadAttention(4, 2)
tokens = torch.ones(3, 1, 4)
causal = torch.full((3, 3), float("-inf")).triu(1)
padding = torch.tensor([[False, False, True]])
padding = torch.zeros(padding.shape).masked_fill(padding, float("-inf"))
output, _ = attention(tokens, tokens, tokens, attn_mask=causal, key_padding_mask=padding)
assert output.isfinite().all()
