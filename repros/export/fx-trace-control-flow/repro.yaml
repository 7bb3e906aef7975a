title: FX cannot trace a branch or a loop that depends on an input
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/54602
  - https://github.com/DeepVAC/deepvac/issues/115
  - https://github.com/huggingface/transformers/issues/31200
cause: >-
  The traced code tests, loops over or unpacks a value that FX does not know. `torch.fx.symbolic_trace` runs the model
  on placeholders that have neither values nor shapes. FX quantization and feature extraction trace in this way too.
advice: >-
  Find the last frame outside `torch/fx`. If it is in a library's layer, make that layer a leaf module of the tracer.
  Otherwise rewrite the line, or move it into a function under `torch.fx.wrap`, which is called and not traced. Use
  `torch._assert` for an assertion, and `concrete_args` to fix a flag. `torch.export` can follow branches on shapes.
also_raised_as:
  - "Proxy object cannot be iterated"
expect:
  - raises: TraceError
    message: symbolically traced variables cannot be used as inputs to control flow
