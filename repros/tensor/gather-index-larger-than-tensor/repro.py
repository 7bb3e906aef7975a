import torch

tokens = torch.tensor([[0, 2, 1, 3]])
next_token_scores = torch.zeros(1, 4, 5)[:, :-1]
chosen = next_token_scores.gather(2, tokens[:, :, None])
