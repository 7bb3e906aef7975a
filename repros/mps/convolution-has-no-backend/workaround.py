import torch

conv = torch.nn.Conv2d(1, 128, 1).to("mps")
image = torch.rand(1, 1, 4200, 4200, device="mps")

with torch.no_grad():
    brightness = torch.cat([conv(tile).mean(dim=1) for tile in image.split(200, dim=2)], dim=1)

assert brightness.shape == (1, 4200, 4200)
