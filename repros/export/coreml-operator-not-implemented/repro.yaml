title: coremltools has no translation for an operator of the model
nature: environment
sources:
  - https://github.com/apple/coremltools/issues/2584
  - https://github.com/bes-dev/MobileStyleGAN.pytorch/issues/41
cause: >-
  coremltools translates a model one operator at a time, and has no rule for the one that the message names. A torch
  that is newer than coremltools may record operators that it does not know yet. `pythonop` stands for a custom
  `autograd.Function`.
advice: >-
  Upgrade coremltools, and use a torch that it was tested with. Otherwise find the step of the model that uses the
  operator, and write it with simpler ones, such as `a = a | b` for `__ior__` or plain torch operations for a
  `pythonop`. You can also move it out of the model, or supply a translation with `@register_torch_op`.
no_workaround: The rewrite that helps depends on the operator.
requires: {platform: macos, torch: ">=2.1,<2.16"}
packages: ["coremltools==8.1"]
slow: true
expect:
  - raises: RuntimeError
    message: "PyTorch convert function for op '...' not implemented"
