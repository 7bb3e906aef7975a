title: A build of torch uses instructions that this processor does not have
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/100156
  - https://github.com/TorchStudio/torchstudio/issues/10
cause: >-
  torch, or a library that it loads, was compiled for a processor with more instructions than this one. Usual cases are
  an older ARM core, as in a Raspberry Pi 4, an old PC or a virtual machine without AVX, and an Intel build that runs
  under Rosetta on Apple silicon.
advice: >-
  Run `python -X faulthandler -c "import torch"` to see which package stops. On ARM, try another release of it, such as
  torch 1.13.1 in place of 2.0.0, or on a Jetson the build for your JetPack. On Apple silicon, make a new environment
  with a Python for which `platform.machine()` is `arm64`. In a virtual machine, pass the host's processor type through.
no_workaround: It takes another build or another processor, and a script can supply neither.
requires: {platform: macos}
fresh: true
also_raised_as:
  - "import torch Illegal instruction"
  - "MKL FATAL ERROR: This system does not meet the minimum requirements"
expect:
  # It passes where the build suits the processor.
  - any_of:
      - crash: true
      - ok: true
