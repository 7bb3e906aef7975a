title: Code that must compile as one graph calls a function that is excluded from compiling
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/167927
  - https://github.com/pytorch/pytorch/issues/144908
  - https://github.com/vladmandic/sdnext/issues/4837
cause: >-
  A function under `torch.compiler.disable` runs uncompiled, so the graph must be split around it, which
  `fullgraph=True` and a strict `torch.export` forbid. The decorator may be a library's, as on hooks that move weights
  between devices.
advice: >-
  Find the function that the message names, and call it outside the compiled code, or do without the feature that brings
  it in. Or turn `fullgraph` off, as the workaround does, and the code on both sides is still compiled. For an export,
  try `strict=False`.
requires: {torch: ">=2.1"}
costly: true
expect:
  - when: {torch: "<2.7"}
    raises: Unsupported
    message: call torch._dynamo.disable() wrapped function
  - raises: Unsupported
    message: "Skip ... `torch.compiler.disable()`d function"
