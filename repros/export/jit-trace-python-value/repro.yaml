title: The tracer warns that it records a tensor's value as a constant
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/22485
  - https://github.com/apple/ml-stable-diffusion/issues/13
  - https://github.com/facebookresearch/deit/issues/230
cause: >-
  `torch.jit.trace` and the older ONNX exporter record only operations on tensors. The line that the warning names
  made a Python value of a tensor, or of a size, which is a tensor while tracing. The trace keeps the example's value,
  and the branch that it took.
advice: >-
  Compare the traced model with the original on other inputs. The warning is harmless if the value is the same for all
  your inputs, as in a check of shapes. Otherwise the traced model is silently wrong for some. Then use tensor
  operations such as `torch.where`, or compile that part with `torch.jit.script`.
requires: {torch: "<2.16"}
expect:
  - warns: TracerWarning
    message: Converting a tensor to a Python ... might cause the trace to be incorrect
