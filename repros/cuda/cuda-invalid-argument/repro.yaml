title: A CUDA call is refused with an invalid argument
nature: environment
sources:
  - https://github.com/huggingface/diffusers/issues/1946
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/pull/5965
  - https://github.com/vladmandic/sdnext/issues/5055
cause: >-
  CUDA refused a value in some call, and does not say which. The message has many causes. One is a kernel that asks
  for more shared memory than this GPU has, as fused attention can. Others are a launch that is too large, pinning
  more memory than the system allows, and a build that does not suit the GPU.
advice: >-
  Find the call with `CUDA_LAUNCH_BLOCKING=1`. If it is a kernel of xFormers, FlashAttention or another extension,
  switch that off or install a build for your GPU, and try a smaller input; on the RTX 50 series, a `hopper` path shows
  a kernel for the wrong GPU. If it pins memory, or copies or saves tensors, switch off pinning and paged optimizers,
  and check the free RAM. If every call fails, install a build and a driver that support the GPU.
requires: {gpu: true, platform: linux, compiler: true, modules: [ninja]}
slow: true
also_raised_as:
  - "CUDA error (...flash...): invalid argument"
  - "cuda runtime error (...) : invalid argument"
  - "CUDA driver error: invalid argument"
  - "Triton Error [CUDA]: invalid argument"
expect:
  - when: {torch: "<2.8"}
    raises: RuntimeError
    message: "CUDA error: invalid argument"
  - raises: AcceleratorError
    message: "CUDA error: invalid argument"
