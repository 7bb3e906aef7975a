import torch

weight = torch.ones(2, requires_grad=True)
optimizer = torch.optim.Adam([weight], lr=0.1, foreach=True)
# State that the optimizer did not make itself. Its step count is an int64 tensor.
optimizer.state[weight].update(step=torch.tensor(0), exp_avg=torch.zeros(2), exp_avg_sq=torch.zeros(2))
weight.sum().backward()
optimizer.step()
