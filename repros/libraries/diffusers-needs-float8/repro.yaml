title: A program needs a float8 type, which this torch is too old to have
nature: environment
sources:
  - https://github.com/tomorrow1238/Ultraman/issues/10
  - https://github.com/huggingface/transformers/issues/32185
  - https://github.com/pytorch/ao/issues/1095
cause: >-
  `torch.float8_e4m3fn` came with 2.1. Some releases of Diffusers, Transformers and torchao name it on import or while
  loading a model. They fail beside an older torch even if no weight is float8.
advice: >-
  Upgrade torch to 2.1 or later, which float8 weights need in any case. For other weights, you can install a release
  of the library in the last frame from the time of your torch. In your own code, name the type only where it exists.
expect:
  - when: {torch: "<2.1"}
    raises: AttributeError
    message: "module 'torch' has no attribute 'float8_e4m3fn'"
