import torch

double = torch.compile(lambda values: values * 2)

assert double(torch.ones(2, device="cuda")).tolist() == [2.0, 2.0]
