import torch
from torchvision.transforms import v2


class Invert(v2.Transform):
    def _transform(self, image, params):
        return 1 - image


inverted = Invert()(torch.zeros(3, 2, 2))
