title: Dynamo meets a native function that it cannot trace
nature: misuse
sources:
  - https://github.com/thu-ml/TurboDiffusion/issues/104
  - https://github.com/pytorch/pytorch/issues/149586
cause: >-
  Dynamo reads Python bytecode, and the function that the message names is written in C or C++. Where it may, Dynamo
  splits the graph there and calls the function as usual. The results are right, though the compiled code may be slower
  than it could be.
advice: >-
  As a warning, it is safe to ignore. If one graph is required, as with `fullgraph=True`, move the call out of the
  compiled code, as the workaround does. Wrap an extension's kernel with `torch.library.custom_op`.
requires: {torch: ">=2.0"}
costly: true
expect:
  - when: {torch: ">=2.4,<2.7"}
    warns: UserWarning
    message: Graph break due to unsupported builtin
  - when: {torch: ">=2.7"}
    warns: UserWarning
    message: Dynamo does not know how to trace the builtin
