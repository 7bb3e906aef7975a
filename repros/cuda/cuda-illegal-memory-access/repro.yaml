title: A GPU kernel makes an illegal memory access
nature: misuse
sources:
  - https://github.com/databricks/megablocks/pull/186
  - https://github.com/triton-lang/triton/issues/1058
  - https://github.com/THUDM/slime/issues/1297
cause: >-
  A kernel used an address that the process has not mapped, and the message does not say why. Usually a kernel has a bug
  or does not suit this GPU, or got input that it does not expect, such as a bad index, a tensor on another GPU or one
  of over 2**31 elements. If it comes at random, the driver or the hardware may be at fault. Kernels run asynchronously,
  so the error can come from a later, innocent call.
advice: >-
  Restart the process, and find the kernel with `CUDA_LAUNCH_BLOCKING=1`, or `AMD_SERIALIZE_KERNEL=3` on ROCm. If it is
  a library's, update or rebuild that for your torch and GPU, or switch it off, and check that it gets contiguous
  tensors of the right type, on the current device. If only large inputs fail, make them smaller, or compute offsets in
  64 bits, as the workaround does. If the place varies, try another driver and undo any overclocking; on an AMD GPU,
  check that the ROCm build supports the card.
requires: {gpu: true, torch: ">=2.0", compiler: true, modules: [triton]}
slow: true
also_raised_as:
  - "cuda runtime error (...) : an illegal memory access"
  - "CUDA error: an illegal memory access"
  - "HIP error: an illegal memory access"
  - "Triton Error [CUDA]: an illegal memory access"
  - "Memory access fault by GPU node"
  - "an illegal memory access was encountered"
  - "cudaErrorIllegalAddress"
look_alikes:
  - "CUDA_ERROR_ILLEGAL_ADDRESS"  # TensorFlow's and JAX's
expect:
  - when: {torch: "<2.8"}
    raises: RuntimeError
    message: "CUDA error: an illegal memory access was encountered"
  - raises: AcceleratorError
    message: "CUDA error: an illegal memory access was encountered"
