title: Writing to a tensor spoils a view that backward needs
nature: misuse
sources:
  - https://gist.github.com/botcs/5b2196fddbc327eb2b27dccdcae794b1
  - https://github.com/pytorch/pytorch/issues/36403
  - https://github.com/jasonppy/word-discovery/pull/4
cause: >-
  A tensor that was saved for the backward pass was changed afterwards, and `AsStridedBackward` means that it is a view.
  All views of a tensor share one version counter, so a write to any part of it invalidates them, even a part that they
  do not cover. The transposed weight that a `Linear` layer saves is such a view, and `optimizer.step()` is such a
  write.
advice: >-
  Run with `torch.autograd.set_detect_anomaly(True)`, which shows the forward line that saved the tensor. Clone the view
  before using it, or make the change out of place. If the shape in the message is that of a transposed weight, call
  every `backward()` before the optimizer's step.
featured: true
expect:
  - raises: RuntimeError
    message: modified by an inplace operation ... AsStrided..., is at version
