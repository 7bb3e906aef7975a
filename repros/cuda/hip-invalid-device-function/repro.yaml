title: A ROCm build has no kernels for this AMD GPU
nature: environment
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2536
  - https://github.com/pytorch/pytorch/issues/164346
cause: >-
  A ROCm build holds code for a list of GPU architectures, and this GPU's is not among them. That is common for
  smaller Radeon cards and for new ones. torch may also have picked the processor's integrated GPU.
advice: >-
  Compare the GPU's `gfx` name, from `rocminfo` or on Windows `hipInfo`, with `torch.cuda.get_arch_list()`, and install
  a build that has it; under ZLUDA, the HIP SDK needs rocBLAS files for that name. On Linux a close relative often
  works: set `HSA_OVERRIDE_GFX_VERSION=10.3.0` for an RX 6000, or `11.0.0` for an RX 7000. Hide an integrated GPU with
  `HIP_VISIBLE_DEVICES`. If plain torch operations work, rebuild the extension in the traceback for this GPU.
no_workaround: The build or the setting that helps depends on the GPU.
requires: {gpu: true}
also_raised_as:
  - "hipErrorNoBinaryForGpu"
  - "HIP error: no kernel image is available"
  - "rocBLAS error: Cannot read ...TensileLibrary"
  - "hipErrorInvalidDeviceFunction"
expect:
  # It passes on a GPU that the build covers.
  - any_of:
      - raises: RuntimeError
        message: "HIP error: invalid device function"
      - raises: AcceleratorError
        message: "HIP error: invalid device function"
      - ok: true
