title: An operation fails on the fake tensors with which the compiler traces a model
nature: misuse
sources:
  - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/1419
  - https://github.com/pytorch/pytorch/issues/129534
cause: >-
  `torch.compile` and `torch.export` first run the model on fake tensors, which have shapes, dtypes and devices but no
  values. An operation failed there: the message lists its arguments, and ends with the real error. Usually the model
  would fail uncompiled too, as when two sizes cannot be broadcast or the devices differ. Otherwise the operation
  needs real data, as a custom kernel does (`Cannot access data pointer`).
advice: >-
  Run once without compiling (`TORCHDYNAMO_DISABLE=1`, or the program's own option). If that fails too, mend the plain
  error that it gives, usually an input's size or a setting that does not suit the model. If it works, keep the line
  under "from user code" out of the compiled part with `torch.compiler.disable`, or try a newer torch.
requires: {torch: ">=2.0"}
costly: true
also_raised_as:
  - "Dynamo failed to run FX node with fake tensors"
  - "Failed running call_function ... FakeTensor"
  - "Failed running call_method ... FakeTensor"
  - "Failed running call_module ... FakeTensor"
  - "Cannot access data pointer of Tensor (e.g. FakeTensor"
known_by_class: [TorchRuntimeError]
expect:
  # It is one error, whose class depends on the release. A log does not always tell the two apart.
  - any_of:
      - raises: RuntimeError
        message: "Attempting to broadcast a dimension of length"
      - raises: FakeTensorObservedException
        message: "Attempting to broadcast a dimension of length"
