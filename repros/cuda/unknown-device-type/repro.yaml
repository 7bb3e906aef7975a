title: A device is named by a string that torch does not know
nature: misuse
sources:
  - https://github.com/opendatalab/MinerU/issues/324
  - https://github.com/HRNet/HigherHRNet-Human-Pose-Estimation/issues/46
  - https://github.com/rasbt/machine-learning-notes/issues/4
cause: >-
  A string was taken for a device, and does not begin with one of the types that the message lists. The message ends
  with what was given. That is often `gpu` or `auto`, a bare number, another argument in the device's place, or a type
  that this torch is too old for or needs a plug-in for.
advice: >-
  Find the setting or the argument from which that string comes, even if a library passes it on. Write `cuda` or
  `cuda:0` for an NVIDIA or AMD GPU, `mps` for Apple's, or `cpu`. Turn a setting such as `auto` into one of those before
  torch sees it. For `mps` upgrade to 1.12 or later, and for a vendor's type import its plug-in first.
expect:
  - raises: RuntimeError
    message: "Expected one of cpu, cuda...device type at start of device string"
