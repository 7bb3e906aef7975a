title: A convolution on Apple's GPU is refused for more than 65,536 output channels
nature: environment
sources:
  - https://github.com/resemble-ai/chatterbox/issues/147
cause: >-
  Before macOS 15.1, Metal's convolution cannot be trusted with such large outputs, so torch refuses them, in some
  releases on any macOS. The check is not only about channels: a long audio signal through a `Conv1d` sets it off too.
advice: >-
  Update macOS to 15.1 or later, and torch with it. Otherwise give it shorter input, or run that layer or the whole
  program on the CPU. The fallback variable that the message may suggest does not always help.
requires: {platform: macos, torch: ">=2.5"}
expect:
  # It passes on macOS 15.1 and later.
  - any_of:
      - raises: NotImplementedError
        message: "Output channels > 65536 not supported"
      - ok: true
