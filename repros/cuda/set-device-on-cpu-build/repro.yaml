title: torch.cuda.set_device is called on a build without CUDA
nature: environment
sources:
  - https://github.com/insilicomedicine/GENTRL/issues/36
  - https://github.com/levihsu/OOTDiffusion/issues/110
  - https://github.com/IrisRainbowNeko/genshin_auto_fish/issues/62
cause: >-
  `torch.cuda.set_device` calls a native function that only CUDA and ROCm builds have, without checking for it first.
  The installed torch is neither, and usually a CPU build, whatever GPU, driver and toolkit the machine has. PyPI's
  wheels for Windows and macOS are such builds.
advice: >-
  With an NVIDIA GPU, uninstall torch and install a CUDA build, after which `torch.version.cuda` is not None. Without
  one, call `set_device` only if `torch.cuda.is_available()`. Many scripts take a GPU number of -1 for the CPU.
requires: {build: cpu}
expect:
  - raises: AttributeError
    message: "module 'torch._C' has no attribute '_cuda_setDevice'"
