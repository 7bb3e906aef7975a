import torch

predicted = torch.tensor([0.25, 0.75])
labels = torch.tensor([0.0, 1.0], dtype=torch.float64)  # the default of NumPy and pandas
loss = torch.nn.BCELoss()(predicted, labels.to(predicted.dtype))
assert loss.isfinite()
