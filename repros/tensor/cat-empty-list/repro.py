import torch

batches = [torch.tensor([0.1, 0.2]), torch.tensor([0.3])]
confident = [batch for batch in batches if batch.max() > 0.5]
scores = torch.cat(confident)
