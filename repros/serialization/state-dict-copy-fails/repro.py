import torch

model = torch.nn.Linear(2, 2, bias=False)
pruned = {"weight": torch.eye(2).to_sparse()}
model.load_state_dict(pruned)
