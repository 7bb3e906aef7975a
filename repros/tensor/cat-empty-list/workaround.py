import torch

batches = [torch.tensor([0.1, 0.2]), torch.tensor([0.3])]
confident = [batch for batch in batches if batch.max() > 0.5]
scores = torch.cat(confident) if confident else torch.empty(0)
assert len(scores) == 0
