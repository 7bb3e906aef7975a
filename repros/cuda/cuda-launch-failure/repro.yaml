title: A GPU kernel ends with an unspecified launch failure or an illegal instruction
nature: environment
sources:
  - https://github.com/opendatalab/MinerU/issues/426
  - https://github.com/verl-project/verl/issues/1695
cause: >-
  A kernel stopped with a fault that the driver does not describe further. It may have given up on purpose, used memory
  wrongly, or been built for another GPU. A failure at random points can also come from the driver or the hardware.
  Kernels run asynchronously, so the traceback may show a later, innocent call.
advice: >-
  Restart the process, and set `CUDA_LAUNCH_BLOCKING=1`, or `AMD_SERIALIZE_KERNEL=3` on ROCm. If the same call fails
  each time, check its inputs, and update or rebuild the package whose kernel it runs. If the place varies, look for
  `Xid` or `amdgpu` lines in `dmesg`, undo any overclocking, and try another driver or GPU.
requires: {gpu: true, platform: linux, compiler: true, modules: [ninja]}
slow: true
also_raised_as:
  - "HIP error: unspecified launch failure"
  - "cuda runtime error (...) : unspecified launch failure"
  - "Triton Error [CUDA]: unspecified launch failure"
  - "CUDA error: an illegal instruction was encountered"
expect:
  - when: {torch: "<2.8"}
    raises: RuntimeError
    message: "CUDA error: unspecified launch failure"
  - raises: AcceleratorError
    message: "CUDA error: unspecified launch failure"
