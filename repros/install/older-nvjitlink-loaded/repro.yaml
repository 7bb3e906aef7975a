title: torch does not import where an older CUDA toolkit's library is found first
nature: environment
sources:
  - https://github.com/infiniflow/ragflow/issues/4466
  - https://github.com/pytorch/pytorch/issues/144244
  - https://github.com/pytorch/pytorch/issues/134929
cause: >-
  torch and its CUDA libraries need one another in the versions that they came in, as cuSPARSE needs a recent
  nvJitLink. The loader has found an older one, usually a toolkit's on `LD_LIBRARY_PATH`, which comes before the copy
  that pip installed.
advice: >-
  Start Python without the toolkit's folders in `LD_LIBRARY_PATH`, as torch's wheels need none. Or put pip's copy first
  in it, such as `site-packages/nvidia/nvjitlink/lib`. If the variable is empty, install torch again with its
  dependencies; in a packaged application, replace the bundled library by pip's copy.
no_workaround: Only keeping the older library out helps, and without it the script is a bare import.
# The builds for CUDA 12.
requires: {build: cuda, platform: linux, compiler: true, torch: ">=2.1,<2.11"}
fresh: true
costly: true
also_raised_as:
  - "undefined symbol: cublasLt...version libcublasLt.so"
  - "not defined in file libcublasLt.so"
  - "not defined in file libnvJitLink.so"
  - "libtorch_c...so: undefined symbol: cupti"
  - "libc10_cuda.so: undefined symbol: cuda"
  - "libtorch_cuda.so: undefined symbol: cuda"
expect:
  - raises: ImportError
    message: "undefined symbol: __nvJitLink"
