import torch

conv = torch.nn.Conv2d(1, 128, 1).to("mps")
image = torch.rand(1, 1, 4200, 4200, device="mps")

with torch.no_grad():
    brightness = conv(image).mean(dim=1)
