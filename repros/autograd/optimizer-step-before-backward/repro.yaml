title: A tensor that backward needs, such as a weight or an index, was changed in place
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/39141
  - https://github.com/leftthomas/SRGAN/issues/89
cause: >-
  A tensor was changed in place after the forward pass had saved it. The message gives its type and shape, and names no
  operation, so autograd did not compute it. A Long or Bool tensor is an index, a label or a mask that later code
  overwrote. A float one is an input, a buffer or a weight, as when `optimizer.step()` runs before another loss goes
  backward.
advice: >-
  Run with `torch.autograd.set_detect_anomaly(True)`, which shows the forward line that saved the tensor. Clone an
  index, a mask or an input before it is changed; if a library changes it, install the version that the project asks
  for. For a weight, call every `backward()` before any `step()`. For a buffer under DistributedDataParallel, such as
  BatchNorm's statistics or BERT's `position_ids`, pass `broadcast_buffers=False`.
# In 1.10, Conv1d saves a view of its weight, and the message names that view.
requires: {torch: ">=1.11"}
expect:
  - raises: RuntimeError
    message: "modified by an inplace operation: [torch...Tensor [...]] is at version"
