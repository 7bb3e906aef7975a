title: The GPU is too old for torch.compile
nature: environment
sources:
  - https://github.com/MIC-DKFZ/nnUNet/issues/2188
  - https://github.com/karpathy/nanoGPT/issues/157
cause: >-
  Inductor, the default backend, writes its GPU kernels in Triton, which needs compute capability 7.0 or more. The GTX
  10 series, the P100 and the P40 are older than that. The model itself does not need to be compiled.
advice: >-
  Switch off the program's `compile` option, or set `TORCHDYNAMO_DISABLE=1`. A backend that needs no Triton also works,
  as in the workaround, but brings no speed-up.
requires: {gpu: true, torch: ">=2.0", modules: [triton]}
slow: true
known_by_class: [GPUTooOldForTriton]
expect:
  # It depends on the GPU.
  - any_of:
      - raises: RuntimeError
        message: "too old to be supported by the triton GPU compiler"
      - raises: GPUTooOldForTriton
        message: "too old to be supported by the triton GPU compiler"
      - ok: true
