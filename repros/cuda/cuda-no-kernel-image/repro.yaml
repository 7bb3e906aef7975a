title: The installed build of torch, or of an extension, has no kernels for this GPU
nature: environment
sources:
  - https://github.com/csuhan/ReDet/issues/49
  - https://github.com/thomasbrandon/mish-cuda/issues/10
  - https://github.com/pytorch/pytorch/issues/31285
cause: >-
  A CUDA binary holds machine code only for the compute capabilities that it was built for, and this one has none that
  suits the GPU. Usually the PyTorch wheel does not cover the GPU: the card is newer than the wheel's CUDA, or so old
  that support was dropped. If plain torch operations do work, the binary is usually that of another package.
advice: >-
  Run `torch.ones(1, device="cuda") + 1` in a new process, and compare `torch.cuda.get_device_capability()` with
  `torch.cuda.get_arch_list()`. If the sum fails or warns, install a build that covers the GPU: CUDA 12.8 or later for
  the RTX 50 series, an older CUDA for an old card. Otherwise suspect an extension such as xFormers or SageAttention:
  switch it off, install a wheel that covers the GPU, or rebuild it cleanly with `TORCH_CUDA_ARCH_LIST` set to the GPU's
  capability, such as `9.0`. If the message names an `fmha_cutlass` kernel, as under ZLUDA,
  `torch.backends.cuda.enable_mem_efficient_sdp(False)` avoids torch's own.
requires: {gpu: true, platform: linux, compiler: true, modules: [ninja]}
slow: true
also_raised_as:
  - "cuda runtime error (...) : no kernel image is available"
  - "no kernel image is available"
  - "CUDA error: no kernel image"
  - "CUDA error: invalid device function"
  - "cuda runtime error (...) : invalid device function"
  - "is for sm..., but was built for sm"
  - "SM89 kernel is not available"
  - "SM80 kernel is not available"
  - "SM90 kernel is not available"
  - "CUDA error: named symbol not found"
  - "Error named symbol not found at line"
  - "cudaErrorNoKernelImageForDevice"
also_warned_as:
  - "with CUDA capability sm_... is not compatible with the current PyTorch installation"
  - "Minimum and Maximum cuda capability supported by this version of PyTorch is"
  - "sm_120 is not compatible with the current PyTorch"
  - "PyTorch no longer supports this GPU because it is too old"
look_alikes:
  # hip-invalid-device-function
  - "HIP error"
expect:
  - when: {torch: "<2.8"}
    raises: RuntimeError
    message: "CUDA error: no kernel image is available for execution on the device"
  - raises: AcceleratorError
    message: "CUDA error: no kernel image is available for execution on the device"
