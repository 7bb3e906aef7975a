from torch import nn

width = int(32 * 0.375)
layer = nn.Conv2d(width, width, kernel_size=1, groups=8)
