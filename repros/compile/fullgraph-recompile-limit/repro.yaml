title: A compiled function is compiled again so often that Dynamo gives up
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/167504
  - https://github.com/microsoft/dion/issues/23
  - https://github.com/kijai/ComfyUI-MochiWrapper/issues/44
cause: >-
  Dynamo compiles a function again whenever something that it assumed changes, such as a shape, a Python value or a
  module's type. At the limit, usually 8, it logs a warning and runs new cases uncompiled, which is slower and still
  right. With `fullgraph=True` it raises instead.
advice: >-
  Read the warning's `last reason`, or run with `TORCH_LOGS=recompiles`, to see what changes. Pass changing numbers as
  tensors, and use `dynamic=True` for changing shapes. If the variants are few, raise
  `torch._dynamo.config.cache_size_limit`. Turning `fullgraph` off makes the error a warning.
requires: {torch: ">=2.2"}
costly: true
also_warned_as:
  - "torch._dynamo hit config.cache_size_limit"
  - "torch._dynamo hit config.recompile_limit"
  - "torch._dynamo hit config.accumulated_"
known_by_class: [FailOnRecompileLimitHit, RecompileLimitExceeded, CacheLimitExceeded]
expect:
  - when: {torch: "<2.5"}
    raises: Unsupported
    message: "cache_size_limit reached"
  - when: {torch: ">=2.5,<2.6"}
    raises: CacheLimitExceeded
    message: "cache_size_limit reached"
  - when: {torch: ">=2.6,<2.7"}
    raises: RecompileLimitExceeded
    message: "cache_size_limit reached"
  - when: {torch: ">=2.7,<2.11"}
    raises: FailOnRecompileLimitHit
    message: "recompile_limit reached"
  - when: {torch: ">=2.11"}
    raises: Unsupported
    message: "Dynamo recompile limit exceeded"
