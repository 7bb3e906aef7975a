title: A compiled extension built for another torch does not import
nature: environment
sources:
  - https://github.com/HazyResearch/ThunderKittens/issues/143
  - https://github.com/pytorch/pytorch/issues/152790
  - https://github.com/pytorch/pytorch/issues/187727
cause: >-
  An extension refers to torch's C++ functions by mangled names, which change with a function's signature and with the
  C++ ABI. A binary made for another release, or for a build with the other `_GLIBCXX_USE_CXX11_ABI` setting, asks for
  a name that the installed libraries do not export.
advice: >-
  The path in the message names the package at fault. Install its wheel for exactly your torch release, CUDA version
  and `torch.compiled_with_cxx11_abi()`, or rebuild it against the installed torch with `pip install --force-reinstall
  --no-deps --no-cache-dir --no-build-isolation --no-binary NAME NAME`. Delete old `build` folders and cached JIT
  extensions first, and do it again whenever torch changes.
requires: {platform: linux, compiler: true}
slow: true
expect:
  - raises: ImportError
    message: "undefined symbol: _ZN"
