import torch


class Swish(torch.autograd.Function):
    @staticmethod
    def forward(ctx, values):
        return values * values.sigmoid()


def activate(values):
    return Swish.apply(values)


traced = torch.jit.trace(activate, torch.ones(2))
traced.save("model.pt")
