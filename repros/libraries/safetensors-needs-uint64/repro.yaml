title: A library such as safetensors needs torch.uint64, which this torch is too old to have
nature: environment
sources:
  - https://github.com/safetensors/safetensors/issues/641
  - https://github.com/rwth-i6/returnn/issues/1747
cause: >-
  The unsigned types wider than 8 bits came with torch 2.3, and the installed torch is older. Usually the error comes
  from safetensors 0.6.1, which names them on import beside any torch 2. Transformers imports safetensors, so it fails
  too, before any file is read.
advice: >-
  Upgrade torch to 2.3 or later. If the last frame is in safetensors, `pip install safetensors==0.5.3` also helps. In
  your own code, name the type only where it exists, as the workaround does.
expect:
  - when: {torch: "<2.3"}
    raises: AttributeError
    message: "module 'torch' has no attribute 'uint64'"
