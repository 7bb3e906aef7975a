title: On macOS, torch needs a library or a function that the loader does not find
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/20030
  - https://github.com/pytorch/pytorch/issues/78938
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/9324
cause: >-
  One of torch's binaries needs the library after `Library not loaded`, or the function after `Symbol not found`. Often
  that build of torch is for a newer macOS than this one. Otherwise the library, such as libomp or MKL, is not
  installed, or one of another version was found first, as when conda's and pip's packages are mixed.
advice: >-
  Read the line `Reason` or `Expected in`. After `load command ... is unknown`, `built for` a newer system, or a
  function missing from one of Apple's libraries, update macOS or install an older torch. If libomp is not found under
  `/usr/local` or `/opt/homebrew`, run `brew install libomp`. Otherwise unset `DYLD_LIBRARY_PATH`, and install torch in
  a new environment with pip alone.
no_workaround: It takes the missing library, another torch or another macOS, and a script can supply none of them.
requires: {platform: macos}
fresh: true
also_raised_as:
  - "/torch/_C.cpython-...-darwin.so, ...): Symbol not found"
  - "libtorch_global_deps.dylib, ...): Library not loaded"
  - "libtorch_global_deps.dylib, ...): Symbol not found"
  - "libomp.dylib Referenced from: ...libtorch_cpu.dylib"
look_alikes:
  - "functorch/_C"
expect:
  # It passes where macOS is recent and the install is whole.
  - any_of:
      - raises: ImportError
        message: "/torch/_C.cpython-...-darwin.so, ...): Library not loaded"
      - ok: true
