from types import SimpleNamespace

import torch


class Scale(torch.nn.Module):
    def __init__(self, config):
        super().__init__()
        self.config = config

    def forward(self, values):
        return values * self.config.factor


scripted = torch.jit.script(Scale(SimpleNamespace(factor=2)))
