title: One of torch's own binaries is missing, damaged or for another machine
nature: environment
sources:
  - https://github.com/facebookresearch/esm/issues/456
  - https://github.com/pytorch/pytorch/issues/574
  - https://github.com/invoke-ai/InvokeAI/issues/2152
cause: >-
  torch's folder was found, but a compiled file that belongs in it is absent, or cannot be loaded or linked. An install
  may have been cut short, as by a full disk, or the folder was made for another Python or processor. A tool such as
  PyInstaller may have left the file out of a packaged application, and a checkout of torch's source in the current
  folder has no such files either.
advice: >-
  See in the paths which torch was used. If it is in `site-packages`, check the free disk space, uninstall torch, delete
  what is left of its folder, and install it with `--no-cache-dir` and the Python that will run it (arm64 on Apple
  silicon). If it is inside a packaged application, unpack all of that again, or rebuild it with all of torch, as by
  PyInstaller's `--collect-all torch`. If it is a source checkout, start Python in another folder.
no_workaround: Only a clean install helps, which a script cannot supply.
requires: {platform: linux}
also_raised_as:
  - "libtorch...so: file too short"
  - "libtorch...so: cannot read file data"
  - "libtorch_global_deps.so: cannot open shared object file"
  - "libtorch_global_deps.dylib' (mach-o file, but is an incompatible architecture"
  - "is missing; torch is not fully installed"
  - "ModuleNotFoundError: No module named 'torch._C'"
  - "Failed to load PyTorch C extensions"
  - "libtorch_cuda_cpp.so: invalid ELF header"
  - "libtorch_cuda.so: invalid ELF header"
  - "libtorch_cpu.so: invalid ELF header"
  - "libtorch...dylib': found architecture 'x86_64', required architecture 'arm64'"
  - "libtorch...dylib, building for macOS-arm64 but attempting to link with file built for macOS-x86_64"
  - "libtorch...dylib' (mach-o file, but is an incompatible architecture"
  - "/torch/_C.cpython-...-darwin.so' (mach-o file, but is an incompatible architecture"
expect:
  - raises: OSError
    message: "libtorch...so: invalid ELF header"
