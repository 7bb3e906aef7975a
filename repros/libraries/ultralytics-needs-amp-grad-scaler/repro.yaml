title: Code uses torch.amp.GradScaler, which this torch is too old to have
nature: environment
sources:
  - https://github.com/ultralytics/ultralytics/issues/14677
  - https://github.com/ultralytics/ultralytics/pull/14647
  - https://github.com/meta-pytorch/tnt/issues/751
cause: >-
  `torch.amp.GradScaler` came with 2.3. Before that there is only `torch.cuda.amp.GradScaler`, which newer releases
  deprecate. Code that follows the deprecation warning, such as Ultralytics 8.2.64, fails on an older torch.
advice: >-
  Upgrade torch to 2.3 or later, or upgrade Ultralytics if the last frame is in it. In your own code, use
  `torch.cuda.amp.GradScaler`, without the device argument.
requires: {torch: ">=1.12"}
expect:
  - when: {torch: "<2.3"}
    raises: AttributeError
    message: "module 'torch.amp' has no attribute 'GradScaler'"
