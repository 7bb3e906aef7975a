title: The installed Triton is not the one that torch or another library was made for
nature: environment
sources:
  - https://github.com/kijai/ComfyUI-KJNodes/issues/212
  - https://github.com/woct0rdho/triton-windows/issues/158
  - https://github.com/pytorch/pytorch/issues/127271
cause: >-
  Code uses a name from Triton that the installed release lacks, as such names move between its releases. Usually that
  code is torch's Inductor: each torch works with one version of Triton, and another has been installed. That is
  common on Windows, where Triton is installed separately. Libraries that import Inductor then fail too, even if
  nothing is compiled.
advice: >-
  Compare the versions of torch and Triton in `pip list`, and install the Triton for your torch: 3.0 for 2.4, 3.1 for
  2.5, 3.2 for 2.6, 3.3 for 2.7, 3.4 for 2.8 and 3.5 for 2.9. On Windows the package is `triton-windows`. On Linux,
  installing your version of torch again, with its dependencies, restores the right one. If they match already,
  upgrade the library in the last frames, or uninstall every Triton package and install just one.
no_workaround: >-
  The import is inside torch, and only another Triton or another torch helps.
requires: {torch: ">=2.4", modules: [triton]}
also_raised_as:
  - "ModuleNotFoundError: No module named 'triton.backends'"
  - "type object 'CompiledKernel' has no attribute 'launch_enter_hook'"
  - "'KernelMetadata' object has no attribute 'cluster_dims'"
  - "cannot import name 'get_cuda_stream' from 'triton.runtime.jit'"
  - "cannot import name 'AttrsDescriptor' from 'triton"
  - "cannot import name 'triton_key'"
expect:
  - when: {torch: ">=2.7"}
    raises: ImportError
    message: "cannot import name 'AttrsDescriptor' from 'triton.compiler.compiler'"
