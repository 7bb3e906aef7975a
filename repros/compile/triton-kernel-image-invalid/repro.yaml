title: The NVIDIA driver cannot load a kernel that Triton built
nature: environment
sources:
  - https://github.com/meta-pytorch/gpt-fast/issues/68
  - https://github.com/facebookresearch/schedule_free/issues/30
  - https://github.com/pytorch/pytorch/issues/119054
cause: >-
  Triton built a kernel, and the driver refused the binary. Triton brings its own assembler, `ptxas`, whatever CUDA
  torch was built for. Usually that is from a newer CUDA than the driver supports, as with Triton's CUDA 12 and a
  driver for CUDA 11, so plain torch works and only Triton's kernels fail.
advice: >-
  See which CUDA version `nvidia-smi` shows, and update the driver if it is old: CUDA 12 needs 525 or later. If you
  cannot, point `TRITON_PTXAS_PATH` at the `ptxas` of a toolkit that the driver supports, and delete Triton's and
  Inductor's caches. Or switch off what uses Triton, such as `torch.compile`; the workaround's backend needs none, and
  brings no speed-up.
requires: {gpu: true, torch: ">=2.1", compiler: true, modules: [triton]}
slow: true
expect:
  # It depends on the driver.
  - any_of:
      - raises: RuntimeError
        message: "Triton Error [CUDA]: device kernel image is invalid"
      - ok: true
