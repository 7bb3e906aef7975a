title: CUDA's run-time compiler does not know this GPU
nature: environment
sources:
  - https://github.com/StelaBou/HyperReenact/issues/7
  - https://github.com/YINYIPENG-EN/handpose_and_yolo/issues/1
cause: >-
  torch compiles some kernels while it runs, among them those that TorchScript fuses. The CUDA that came with this
  build does not know the GPU's architecture, as with CUDA 11.3 and an RTX 40 series card. Other operations can work,
  since their kernels are compiled already.
advice: >-
  Install a build of torch for a newer CUDA: 11.8 or later for the RTX 40 series and the H100, and 12.8 or later for the
  RTX 50 series. The system's CUDA toolkit makes no difference to a wheel. If the traceback shows TorchScript,
  `PYTORCH_JIT=0` may avoid the compiler; if it shows CuPy, it is CuPy's CUDA that must know the GPU.
no_workaround: It takes another build, which a script cannot supply.
requires: {gpu: true}
expect:
  # It passes where the build's CUDA knows the GPU.
  - any_of:
      - raises: RuntimeError
        message: "invalid value for --gpu-architecture (-arch)"
      - ok: true
