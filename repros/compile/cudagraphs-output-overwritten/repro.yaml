title: An output of a CUDA graph is used after the next run has overwritten it
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/170604
  - https://github.com/pytorch/pytorch/issues/148439
cause: >-
  With CUDA graphs, as in the modes `reduce-overhead` and `max-autotune`, every run writes its outputs to the same
  memory. A tensor from an earlier run was kept, such as a cache or a logged loss, and was used after a later run had
  begun.
advice: >-
  Clone what must be kept, outside the compiled code and before the next call. If several compiled calls make up one
  step, call `torch.compiler.cudagraph_mark_step_begin()` at the start of each step. That does not keep an earlier
  step's outputs. Or use the default mode, or `max-autotune-no-cudagraphs`.
# From 2.3 this backend manages its graphs as Inductor's modes do, and it compiles no kernels. Some releases
# expect a backward pass after each call under it, and begin no new step unless it is marked.
requires: {gpu: true, torch: ">=2.3"}
expect:
  - raises: RuntimeError
    message: accessing tensor output of CUDAGraphs that has been overwritten
