title: A binary does not load with this system's version of glibc
nature: environment
sources:
  - https://github.com/MicrosoftDocs/windows-ai-docs/issues/49
  - https://github.com/nmilosev/pytorch-arm-builds/pull/20
  - https://github.com/conda-forge/pytorch-cpu-feedstock/issues/350
cause: >-
  A binary depends on the system's C library, glibc. `GLIBC_2.NN not found` means that the file after `required by` was
  built on a newer Linux than this one, as often with a prebuilt extension such as flash-attn. `cannot enable executable
  stack` is usually the reverse: glibc 2.41 and later refuse a library that asks for such a stack, as those of some
  older builds of torch, ROCm and CTranslate2 do.
advice: >-
  Note which package the file belongs to, and run `ldd --version`. If glibc is too old, take an older wheel of that
  package, build it on this machine, or use a newer system or container; do not replace glibc by hand. For the
  executable stack, upgrade the package, or run `patchelf --clear-execstack` (0.18 or later) on the library.
no_workaround: It takes another build of the binary or another system, and a script can supply neither.
requires: {platform: linux, compiler: true}
costly: true
also_raised_as:
  - "cannot enable executable stack as shared object requires"
  - "version `GLIBC_2...' not found (required by"
  - ".so.6: version `GLIBC_2...' not found"
expect:
  - raises: OSError
    message: "version `GLIBC_2...' not found"
