title: A library needs torch.compiler, which this torch is too old to have
nature: environment
sources:
  - https://github.com/open-edge-platform/anomalib/issues/2728
  - https://github.com/GuanxingLu/ManiGaussian/issues/42
  - https://github.com/TMElyralab/MuseTalk/issues/403
cause: >-
  The `torch.compiler` module came with 2.1. Libraries such as Transformers and Lightning use it in decorators, so
  beside an older torch they fail while being imported, even if nothing is compiled.
advice: >-
  Upgrade torch to 2.1 or later, or install a release of the library in the last frame from the time of your torch; an
  optional one, such as xFormers, can also be uninstalled. If you did not choose this torch, check whether installing
  another package replaced yours. In your own code, test `hasattr(torch, "compiler")`.
expect:
  - when: {torch: "<2.1"}
    raises: AttributeError
    message: "module 'torch' has no attribute 'compiler'"
