title: autograd.grad is asked about a tensor that the output does not depend on
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/73697
  - https://github.com/prolearner/hypertorch/issues/3
cause: >-
  One of the `inputs` took no part in computing the output. It may be a parameter of an unused layer, or the path may be
  cut by `detach()` or `no_grad`. A slice, a reshape or a copy that is made afterwards is a new tensor, and so unused
  too.
advice: >-
  Find which inputs are unused: with `allow_unused=True`, their gradients are `None`. If they are rightly unused, handle
  the `None`, or leave them out of what you give to the call or the library. Otherwise pass the very tensor that went
  into the computation, and slice its gradient.
expect:
  - raises: RuntimeError
    message: differentiated Tensor... appears to not have been used in the graph
