title: torchaudio cannot load its library, usually because it was built for another torch
nature: environment
sources:
  - https://github.com/pytorch/audio/issues/62
  - https://github.com/pytorch/audio/issues/3335
  - https://github.com/RangiLyu/nanodet/issues/547
  - https://github.com/pytorch/audio/issues/2532
cause: >-
  torchaudio has a compiled library, which works only with the releases and the build of torch that it was made for.
  Beside another, it asks for a function or a CUDA library that is not there, and does not load. Usually a later
  install replaced one of the two and left the other, or they came from different indexes.
advice: >-
  Compare the two in `pip list`: from 2.1 to 2.11 their version numbers must be the same, and torch 2.12 to 2.14 take
  torchaudio 2.11. Their builds, such as `+cpu` or `+cu128`, must agree too. Uninstall both, and install them in one
  command from one index. If nothing needs torchaudio, uninstalling it is enough.
no_workaround: Only installing a matching pair helps, and a script cannot do that.
# Other releases lack the runtime of CUDA 12, without which the library is not loaded as far as this.
requires: {build: cuda, platform: linux, source: pypi, torch: ">=2.1,<2.11", python: ">=3.9,<3.14"}
packages: ["torchaudio==2.8.0"]
costly: true
also_raised_as:
  - "Could not load this library: ...torchaudio/lib/"
  - "libtorchaudio.pyd' (or one of its dependencies)"
  - "torchaudio.so, 0x0006): Symbol not found"
  - "_torchaudio.abi3.so, 0x0006): Symbol not found"
look_alikes:
  - "libtorchaudio_sox"
  - "libtorchaudio_ffmpeg"
expect:
  - when: {torch: ">=2.8,<2.9"}
    ok: true
  - raises: OSError
    message: "torchaudio...so: undefined symbol"
