title: A binary needs a CUDA library that is not found in that version
nature: environment
sources:
  - https://github.com/NVlabs/MambaVision/issues/12
  - https://github.com/iSEE-Laboratory/LLMDet/issues/32
  - https://github.com/vllm-project/vllm/issues/52300
cause: >-
  The loader did not find a CUDA library in the version that the binary was compiled for, which is the number in the
  file's name. torch gets only those of its own CUDA, mostly as `nvidia-*` packages, and a CPU or ROCm build gets none.
  Usually a package's wheel is for another CUDA than torch's, or those packages are missing, as after `--no-deps` or
  with some Poetry lock files.
advice: >-
  See in the last frames which package asks for the library. If it is torch itself, install torch again with pip and
  with its dependencies; on a Jetson, take the build for your JetPack, install JetPack's CUDA, and start containers with
  `--runtime nvidia`. Otherwise print `torch.version.cuda`, and install that package's build for this CUDA (for the CPU
  or ROCm if it is None), or rebuild it. If they agree already, import torch before the package, or put the library's
  folder on `LD_LIBRARY_PATH`, or on Windows `torch\lib` on `PATH`.
no_workaround: Only installing builds that match helps, and a script cannot do that.
requires: {platform: linux, compiler: true}
costly: true
also_raised_as:
  - "libcudnn.so...cannot open shared object file"
  - "libcublas.so...cannot open shared object file"
  - "libcublasLt.so...cannot open shared object file"
  - "libnvrtc.so...cannot open shared object file"
  - "libcufft.so...cannot open shared object file"
  - "libcurand.so...cannot open shared object file"
  - "libcupti.so...cannot open shared object file"
  - "libcusparse.so...cannot open shared object file"
  - "libcusparseLt.so...cannot open shared object file"
  - "libcusolver.so...cannot open shared object file"
  - "libnccl.so...cannot open shared object file"
  - "libnvJitLink.so...cannot open shared object file"
  - "libnvToolsExt.so...cannot open shared object file"
  - "libcufile.so...cannot open shared object file"
  - "libnvshmem_host.so...cannot open shared object file"
  - "libcublas.so...not found in the system path"
  - "libcudnn.so...not found in the system path"
  - "libnvrtc.so...not found in the system path"
  - "libcublasLt.so...not found in the system path"
  - "Library libcublas.so...is not found or cannot be loaded"
  - "Library cublas64_...dll is not found or cannot be loaded"
  - "failed to open libnvrtc-builtins.so"
  - "failed to open nvrtc-builtins64_"
look_alikes:
  # TensorFlow goes on without the library
  - "dlerror: lib"
expect:
  - raises: ImportError
    message: "libcudart.so...cannot open shared object file"
