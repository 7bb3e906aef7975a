title: A library passes a device to is_autocast_enabled, which takes none
nature: environment
sources:
  - https://github.com/huggingface/transformers/pull/43509
  - https://github.com/NVIDIA/TransformerEngine/issues/1473
cause: >-
  `torch.is_autocast_enabled` has taken a device type since 2.4. Before that it takes no argument, and answers for
  CUDA. Newer releases of Transformers and Transformer Engine pass one.
advice: >-
  Upgrade torch to 2.4 or later, or install an older release of the library in the last frame. In your own code, call
  it without an argument for CUDA, as the workaround does, and call `is_autocast_cpu_enabled` for the CPU.
expect:
  - when: {torch: "<2.4"}
    raises: TypeError
    message: "is_autocast_enabled() takes no arguments (1 given)"
