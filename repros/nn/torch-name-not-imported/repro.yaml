title: The name torch or nn is used where it was never imported
nature: misuse
sources:
  - https://github.com/unslothai/unsloth-zoo/issues/72
cause: >-
  That file or notebook has not imported this name: `from torch import nn` does not define `torch`, and `import torch`
  does not define `nn`. Libraries such as Transformers import torch only if they find a version that they support, and
  some programs catch a failed import and go on. There the name is missing when torch, or a package imported with it, is
  absent, broken or too old.
advice: >-
  Look at whose file the last frame is in, and read any earlier error or warning in the log. In your own code, add the
  import, or run its cell again after a restart. In a library or an application, check that `import torch` works in that
  very environment and that its version is supported, and restart after installing. If torch is fine, update that
  library.
also_raised_as:
  - "name 'nn' is not defined"
expect:
  - raises: NameError
    message: "name 'torch' is not defined"
