title: FX cannot trace a branch or a loop that depends on an input
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/54602
  - https://github.com/DeepVAC/deepvac/issues/115
  - https://github.com/huggingface/transformers/issues/31200
cause: >-
  `torch.fx.symbolic_trace` runs the model on placeholders that have neither values nor shapes. It cannot decide an
  `if`, a `while` or an `assert` that tests one, nor loop over one. FX quantization and feature extraction trace in
  this way too.
advice: >-
  Rewrite the line of the model that the traceback shows, or move it into a function under `torch.fx.wrap`, which is
  called and not traced. Use `torch._assert` for an assertion, and `concrete_args` to fix a flag. `torch.export` can
  follow branches on shapes.
also_raised_as:
  - "Proxy object cannot be iterated"
expect:
  - raises: TraceError
    message: symbolically traced variables cannot be used as inputs to control flow
