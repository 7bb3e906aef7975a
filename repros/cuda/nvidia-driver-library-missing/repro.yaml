title: A library that needs the NVIDIA driver does not find it
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/2985
  - https://github.com/conda-forge/pytorch-cpu-feedstock/pull/503
  - https://github.com/zai-org/ChatGLM-6B/issues/166
cause: >-
  `libcuda.so.1`, or `nvcuda.dll` on Windows, is part of NVIDIA's driver, and comes with neither torch nor the CUDA
  toolkit. Some binary or package needs it as soon as it is loaded, even if you mean to use the CPU. Usually the machine
  has no NVIDIA GPU, or a container or build job was given none. Otherwise the driver is missing, or its folder is not
  on the library path.
advice: >-
  Find the package in the last frames, and run `nvidia-smi` in the same place. If there should be a GPU, install the
  driver, or start the container with `--gpus all`; if `nvidia-smi` works, add the library's folder to
  `LD_LIBRARY_PATH`. Without a GPU, as during `docker build`, install that package's CPU build or keep it from being
  imported. For ChatGLM's quantized models that is `cpm_kernels`, which `quantization.py` loads.
requires: {build: cuda, gpu: false, platform: linux}
also_raised_as:
  - "Could not find module 'nvcuda.dll'"
  - "libcuda.so.1: cannot open shared object"
look_alikes:
  # TensorFlow goes on without the library
  - "dlerror: lib"
  # ZLUDA brings a file of that name
  - "ZLUDA"
expect:
  - raises: OSError
    message: "libcuda.so.1: cannot open shared object file"
