import torch


class DoubleAndTriple(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return 2 * x, 3 * x

    @staticmethod
    def backward(ctx, grad_double, grad_triple):
        return 2 * grad_double + 3 * grad_triple


x = torch.ones(1, requires_grad=True)
double, triple = DoubleAndTriple.apply(x)
double.backward()
assert x.grad.item() == 2
