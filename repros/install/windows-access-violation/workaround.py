import torch

torch.save({f"layer{number}": torch.zeros(2**26) for number in range(16)}, "model.pt")

weights = torch.load("model.pt", weights_only=True)
assert len(weights) == 16
