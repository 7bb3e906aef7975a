import torch

model = torch.nn.Linear(2, 2, bias=False)
pruned = {"weight": torch.eye(2).to_sparse()}
model.load_state_dict({name: tensor.to_dense() for name, tensor in pruned.items()})
assert torch.equal(model.weight, torch.eye(2))
