title: The NCCL backend is asked for where there is none
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/159742
  - https://github.com/OFA-Sys/Chinese-CLIP/issues/279
cause: >-
  NCCL is part of the GPU builds for Linux only, so CPU builds and all builds for Windows and macOS lack it, as do many
  for Jetson. A build that has it still refuses to make the group when it sees no GPU.
advice: >-
  Find where the program names its backend, usually `init_process_group("nccl")`, and use `"gloo"` unless both
  `dist.is_nccl_available()` and `torch.cuda.is_available()` are true. On Linux with an NVIDIA GPU, install a CUDA
  build; on Windows, NCCL needs WSL 2. With a single GPU, turning off the launcher's multi-GPU mode avoids the process
  group altogether. Without an NVIDIA GPU, the program's other uses of CUDA must go too.
requires: {platform: [linux, macos]}
also_warned_as:
  - "Attempted to get default timeout for nccl backend, but NCCL support is not compiled"
expect:
  - when: {build: cpu}
    raises: RuntimeError
    message: Distributed package doesn't have NCCL built in
  - when: {torch: "<2.2", gpu: false}
    raises: RuntimeError
    message: ProcessGroupNCCL is only supported with GPUs, no GPUs found
  - when: {torch: "<2.15", gpu: false}
    raises: ValueError
    message: ProcessGroupNCCL is only supported with GPUs, no GPUs found
  - when: {gpu: false}
    raises: RuntimeError
    message: nccl2 requires at least one CUDA device
