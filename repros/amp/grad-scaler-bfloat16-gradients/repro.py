import torch

weight = torch.ones(1, dtype=torch.bfloat16, device="cuda", requires_grad=True)
optimizer = torch.optim.SGD([weight], lr=0.5)
scaler = torch.cuda.amp.GradScaler(init_scale=8.0)

scaler.scale(weight.float().sum()).backward()
scaler.step(optimizer)
