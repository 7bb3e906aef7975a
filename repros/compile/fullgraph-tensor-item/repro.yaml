title: Tensor.item() cannot be compiled as part of one graph
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/130917
  - https://github.com/pytorch/pytorch/issues/114483
  - https://github.com/pytorch/pytorch/issues/180845
cause: >-
  `item()`, and `int()` or `float()` of a tensor, turn a value that Dynamo does not know into a Python number. Unless it
  is told to capture such numbers, Dynamo splits the graph there. With `fullgraph=True` it raises instead.
advice: >-
  Find the call under `from user code`. If it is yours, keep the value as a tensor, as the workaround does. Or set
  `torch._dynamo.config.capture_scalar_outputs = True`, which helps unless the code then branches on the number. Or turn
  `fullgraph` off.
requires: {torch: ">=2.0"}
costly: true
expect:
  - when: {torch: "<2.8"}
    raises: Unsupported
    message: Tensor.item...from user code
  - when: {torch: "<2.10"}
    raises: Unsupported
    message: Unsupported Tensor.item() call with capture_scalar_outputs=False
