title: Triton cannot compile float8_e4m3fn for this GPU
nature: environment
sources:
  - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/915
  - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/1030
  - https://github.com/pytorch/pytorch/issues/167082
cause: >-
  `fp8e4nv` is Triton's name for `torch.float8_e4m3fn`, which it cannot compile for this GPU. An NVIDIA card needs
  compute capability 8.9 or later. That leaves out the A100 and the RTX 30 series. torch itself converts the type on any
  GPU, so such weights work until `torch.compile` or a Triton kernel meets them.
advice: >-
  Find what is in fp8, such as the weights or a KV cache, and use fp16, bf16 or `float8_e5m2` for it. A file of weights
  must itself have that type, as choosing another in a loader's settings is reported not to be enough. Or turn
  compilation off, or convert the weights outside the compiled function, as the workaround does.
requires: {gpu: true, torch: ">=2.6", compiler: true, modules: [triton]}
slow: true
expect:
  # It passes on compute capability 8.9 and later.
  - any_of:
      - raises: CompilationError
        message: "type fp8e4nv not supported in this architecture"
      - ok: true
