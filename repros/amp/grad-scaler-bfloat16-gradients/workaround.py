import torch

weight = torch.ones(1, dtype=torch.bfloat16, device="cuda", requires_grad=True)
optimizer = torch.optim.SGD([weight], lr=0.5)

weight.float().sum().backward()
optimizer.step()
assert weight.item() == 0.5
