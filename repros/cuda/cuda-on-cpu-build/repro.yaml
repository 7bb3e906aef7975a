title: .cuda() on a machine that cannot use CUDA
nature: environment
sources: [https://github.com/volume-em/empanada-napari/issues/16]
cause: >-
  `.cuda()`, `device="cuda"` and many `torch.cuda` functions start CUDA whatever the machine has. A CPU build has no
  CUDA code to start, and a CUDA build needs an NVIDIA driver and a GPU, so the message tells which of the two is
  missing.
advice: >-
  Choose the device once with `torch.cuda.is_available()`, and move everything with `.to(device)`. If the machine has
  a GPU, install a CUDA build after `not compiled with CUDA`, or the driver after `no NVIDIA driver`.
featured: true
expect:
  - when: {build: cpu}
    raises: AssertionError
    message: Torch not compiled with CUDA enabled
  - when: {gpu: false}
    raises: RuntimeError
    message: Found no NVIDIA driver on your system
