title: A library such as Diffusers needs torch.xpu, which this torch is too old to have
nature: environment
sources:
  - https://github.com/hustvl/DiffusionDrive/issues/92
  - https://github.com/open-mmlab/mmagic/issues/2160
cause: >-
  `torch.xpu`, the module for Intel GPUs, came with 2.3. Newer libraries, such as Diffusers 0.36, use it without
  checking that it exists. They fail beside an older torch whichever GPU the machine has.
advice: >-
  Upgrade torch to 2.3 or later, or install a release of the library in the last frame from the time of your torch. In
  your own code, test `hasattr(torch, "xpu")`.
expect:
  - when: {torch: "<2.3"}
    raises: AttributeError
    message: "module 'torch' has no attribute 'xpu'"
