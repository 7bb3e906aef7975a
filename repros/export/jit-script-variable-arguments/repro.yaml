title: torch.jit.script meets a function with *args, **kwargs or a keyword-only default
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/41274
  - https://github.com/pytorch/pytorch/issues/29637
  - https://github.com/pytorch/TensorRT/issues/1010
cause: >-
  TorchScript needs a fixed list of typed arguments, in `forward` and in everything that it calls. The message marks the
  function that has none, or that gives a keyword-only argument a default. It may be torch's own, such as the `forward`
  of `DataParallel` or `checkpoint`.
advice: >-
  Name the arguments, with no `*` before them, or take a `List[Tensor]`. For `DataParallel`, script its `module`. If the
  function is not yours to change, use `torch.jit.trace` or `torch.export`, which run the code and do not read it.
requires: {torch: "<2.16"}
expect:
  - raises: NotSupportedError
    message: Compiled functions can't take variable number of arguments
