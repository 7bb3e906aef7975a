title: torch.jit.script meets Python that TorchScript does not support
nature: misuse
sources:
  - https://github.com/facebookresearch/Pearl/issues/58
  - https://github.com/pytorch/pytorch/issues/36910
cause: >-
  TorchScript compiles only a typed subset of Python, and the line marked `<--- HERE` is outside it. Usual examples
  are an attribute that is a NumPy number, a config object or a plain list of layers, a call into another library, a
  `lambda` or `try`, and a `ModuleList` indexed by a variable. A library may also use a method that this torch is too
  old to have.
advice: >-
  Rewrite the marked line with tensors, Python's own numbers, and typed lists or dicts; keep layers in an
  `nn.ModuleList`, and loop over it. If the model is not yours to change, use `torch.jit.trace` or `torch.export`, which
  run the code instead; a trace keeps only the branches that its example takes. If a library fails while it is imported,
  install the versions of it and of torch that belong together, or set `PYTORCH_JIT=0`.
requires: {torch: "<2.16"}
also_raised_as:
  - "attribute lookup is not defined on python value of type"
  - "python value of type '...' cannot be used as a value"
  - "ModuleList/Sequential indexing is only supported with integer literals"
  - "is currently not supported in Torchscript"
  - "Tried to set nonexistent attribute: ... Did you forget to initialize it in __init__"
  - "cannot statically infer the expected size of a list in this context"
  - "Tried to access nonexistent attribute or method"
known_by_class: [UnsupportedNodeError, frontend.NotSupportedError]
expect:
  - raises: RuntimeError
    message: "This attribute exists on the Python module, but we failed to convert Python type"
