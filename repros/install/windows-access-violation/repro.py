import torch

# On a machine with little memory and a small paging file.
torch.save({f"layer{number}": torch.zeros(2**26) for number in range(16)}, "model.pt")
mapped = torch.load("model.pt", mmap=True, weights_only=True)

weights = {name: tensor.clone() for name, tensor in mapped.items()}
