title: A path object of another operating system is made, usually from a checkpoint
nature: environment
sources:
  - https://github.com/microsoft/ai4g-flood/issues/15
  - https://github.com/RCVLab-AiimLab/crowd_counting/issues/3
cause: >-
  Python cannot make a `PosixPath` on Windows, nor a `WindowsPath` elsewhere. Usually a checkpoint from the other system
  holds one, often among the training options.
advice: >-
  Look for a line such as `pathlib.PosixPath = pathlib.WindowsPath` that was meant for another system, and remove it.
  While loading a file from the other system, replace the class that the message names, as in `pathlib.PosixPath =
  pathlib.PurePosixPath`, and put it back afterwards. When saving, store paths as `str`.
requires: {torch: ">=1.13", python: "<3.13", platform: [linux, macos]}
also_raised_as:
  - "cannot instantiate 'PosixPath' on your system"
expect:
  - raises: NotImplementedError
    message: "cannot instantiate 'WindowsPath' on your system"
