title: An in-place operation overwrites a tensor that backward needs
nature: misuse
sources:
  - https://github.com/iMED-Lab/ER-Net/pull/3
  - https://github.com/pytorch/vision/issues/807
cause: >-
  An operation saved a tensor for the backward pass, and that tensor, or another view of its memory, was then changed
  in place. The message gives its shape and, after `output 0 of`, the operation that made it: a name such as
  `ViewBackward` or `TBackward` means that it is a view, which a write to its base changes too. Autograd notices only
  in `backward()`, far from the line at fault.
advice: >-
  Run with `torch.autograd.set_detect_anomaly(True)`, which shows the forward line that saved the tensor. After that
  line, write `out = out + x` for `out += x`, drop `inplace=True`, and clone a tensor before writing to it through a
  view or a slice. If the shape in the message is that of a weight, an `optimizer.step()` probably ran between the
  forward pass and this backward pass: step afterwards, or run the forward pass again.
expect:
  - raises: RuntimeError
    message: modified by an inplace operation
