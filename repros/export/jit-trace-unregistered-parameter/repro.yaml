title: Tracing cannot make a constant of a tensor that requires a gradient
nature: misuse
sources:
  - https://github.com/RicherMans/CED/issues/8
  - https://github.com/pytorch/pytorch/issues/50009
cause: >-
  `torch.jit.trace` and the older ONNX exporter make a constant of each tensor that is neither an input nor registered
  in the module. This one requires a gradient. It usually belongs to a layer that is kept in a plain list, reached
  through another model's method, or used by a traced function.
advice: >-
  Find the tensor in the last frames of the model's code. Trace a module that holds every layer as a submodule, with
  `nn.ModuleList` in place of lists. Unwrap `DataParallel` first. For a tensor that is meant to be constant, use
  `detach()`.
requires: {torch: "<2.16"}
expect:
  - raises: RuntimeError
    message: "Cannot insert a Tensor that requires grad as a constant"
