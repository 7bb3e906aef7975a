import torch

adjacency = torch.eye(3).to_sparse()
dense = adjacency.to_dense()
assert dense.data_ptr() != 0
