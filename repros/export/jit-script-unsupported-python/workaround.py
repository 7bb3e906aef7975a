from types import SimpleNamespace

import torch


class Scale(torch.nn.Module):
    def __init__(self, config):
        super().__init__()
        self.factor = config.factor

    def forward(self, values):
        return values * self.factor


scripted = torch.jit.script(Scale(SimpleNamespace(factor=2)))
assert scripted(torch.ones(2)).tolist() == [2, 2]
