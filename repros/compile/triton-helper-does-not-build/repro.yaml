title: Triton cannot build its C helper
nature: environment
sources:
  - https://github.com/woct0rdho/triton-windows/issues/156
  - https://github.com/sgl-project/sglang/issues/1117
  - https://github.com/numz/ComfyUI-SeedVR2_VideoUpscaler/issues/134
cause: >-
  Triton compiles small C modules, such as `cuda_utils` and the kernels' launchers, while the program runs, and the C
  compiler failed. The exception shows only the command; the compiler's reason is printed above the traceback. Usually
  `Python.h` is missing, as in the embedded Python of portable Windows applications, or the linker finds no usable
  `libcuda.so`.
advice: >-
  Find the compiler's own error above the traceback, or run the command by hand. For `Python.h`, install the headers
  of the Python that runs (`python3-dev`), or copy the `include` and `libs` folders of the same version into an
  embedded Python. For `-lcuda`, add a folder that holds the 64-bit `libcuda.so` to `LIBRARY_PATH`; if there is only
  `libcuda.so.1`, link that name to it. Or switch off what uses Triton, such as SageAttention or `torch.compile`.
requires: {gpu: true, torch: ">=2.8", modules: [triton]}
slow: true
also_raised_as:
  - "main.c', '-O3', ... cuda_utils.cpython"
  - "main.c', '-O3', ... packages/triton/"
  - "cuda_utils.c: ... Python.h"
  - "main.c', '/nologo', '/O2', '/LD'"
  - "cuda_utils.c', '/nologo', '/O2', '/LD'"
  - "__triton_launcher.c', '-O3', '-shared'"
  - "__triton_launcher.c', '/nologo'"
  - "triton\\runtime\\tcc\\tcc.exe', ...'-O3', '-shared'"
also_warned_as:
  # The linker skips the 32-bit library, and fails only if it finds no other.
  - "i386-linux-gnu/libcuda.so ... -lcuda"
expect:
  # It depends on whether Python's headers are installed.
  - any_of:
      - raises: CalledProcessError
        message: "cuda_utils.c', '-O3', '-shared'"
      - ok: true
