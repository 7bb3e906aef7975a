import torch

weight = torch.ones(1, requires_grad=True)
optimizer = torch.optim.SGD([weight], lr=0.5)
scaler = torch.amp.GradScaler("cpu", init_scale=8.0)

loss = weight.sum()
scaler.scale(loss).backward()
scaler.step(optimizer)
assert weight.item() == 0.5
