import torch

device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
model = torch.nn.Conv2d(1, 4, kernel_size=3).to(device)
assert model(torch.ones(1, 1, 5, 5, device=device)).shape == (1, 4, 3, 3)
