import torch

model = torch.nn.Conv2d(1, 4, kernel_size=3)
model.cuda()
