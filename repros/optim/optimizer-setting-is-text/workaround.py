import torch

settings = {"lr": "1e-4"}  # what PyYAML makes of `lr: 1e-4`
model = torch.nn.Linear(2, 1)
optimizer = torch.optim.AdamW(model.parameters(), lr=float(settings["lr"]))
assert optimizer.param_groups[0]["lr"] == 0.0001
