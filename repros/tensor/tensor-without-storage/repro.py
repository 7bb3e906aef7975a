import torch

adjacency = torch.eye(3).to_sparse()
address = adjacency.data_ptr()
