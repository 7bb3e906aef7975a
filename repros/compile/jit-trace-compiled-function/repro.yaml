title: A tracer meets code that is under torch.compile
nature: misuse
sources:
  - https://github.com/facebookresearch/fvcore/issues/150
  - https://github.com/pytorch/pytorch/issues/111319
  - https://github.com/pytorch/torchdynamo/issues/1999
cause: >-
  The tracers of TorchScript and FX cannot follow code that is under `torch.compile`, even one function deep inside
  the model. The older ONNX exporter and some counters of operations use TorchScript's tracer too. Despite the
  message, FX need not be involved.
advice: >-
  Trace the original function or module, which a compiled module holds as `_orig_mod`. If a library compiles parts of
  the model itself, set `TORCHDYNAMO_DISABLE=1` for that run.
requires: {torch: ">=2.0,<2.16"}
costly: true
also_raised_as:
  - "using FX to symbolically trace a dynamo-optimized function"
expect:
  - when: {torch: ">=2.1,<2.2"}
    raises: AssertionError
    message: "from user code: Set TORCH_LOGS=\"+dynamo\" and TORCHDYNAMO_VERBOSE=... for more information"
    known_by: [torch.jit.trace]
  - when: {torch: ">=2.2"}
    raises: RuntimeError
    message: "Detected that you are using FX to torch.jit.trace a dynamo-optimized function"
