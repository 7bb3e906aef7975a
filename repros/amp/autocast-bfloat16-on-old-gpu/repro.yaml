title: bfloat16 is refused, as the GPU is too old or no CUDA GPU is seen
nature: environment
sources:
  - https://github.com/karpathy/nanoGPT/pull/277
  - https://github.com/openvla/openvla/issues/103
cause: >-
  The code asks `torch.autocast` or a library for bfloat16, which NVIDIA's GPUs have from compute capability 8.0. A
  V100, a T4 and the RTX 20 series are older. Libraries may also refuse it when torch sees no CUDA GPU.
advice: >-
  Check that `torch.cuda.is_available()` is true; on a Mac or the CPU, switch mixed precision off instead. Find the
  `autocast` call or the setting that names bfloat16, and use float16, with a `GradScaler` for training. If the model
  then gives NaN, use float32.
requires: {gpu: true}
also_raised_as:
  - "bf16 mixed precision requires PyTorch >= 1.10 and a supported device"
  - "ValueError: Your setup doesn't support bf16/gpu"
  - "Bfloat16 is only supported on GPUs with compute capability of at least 8.0"
  - "Feature '.bf16' requires .target sm_80 or higher"
expect:
  # It passes on a newer GPU, and in releases that emulate the type.
  - any_of:
      - raises: RuntimeError
        message: "Current CUDA Device does not support bfloat16"
      - ok: true
