import torch

double = torch.compile(lambda values: values * 2, backend="aot_eager")

assert double(torch.ones(2)).tolist() == [2.0, 2.0]
