title: Reflect, replicate or circular padding does not fit the input's dimensions
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/72521
  - https://github.com/pytorch/pytorch/pull/160866
cause: >-
  The input has too few or too many dimensions for the padding that is asked for. These modes pad the last one, two or
  three dimensions, and need one or two more in front of those. A bare waveform or image has too few, and audio with an
  extra dimension has too many.
advice: >-
  Print the shape of the input, or of what you gave the library that pads it, as `torch.stft` does. Add a leading
  dimension with `unsqueeze(0)`, or remove a spare one. Give two numbers for `[N, C, L]`, four for `[N, C, H, W]` and
  six for `[N, C, D, H, W]`, with zeros where nothing is to be added.
expect:
  - when: {torch: "<2.9"}
    raises: NotImplementedError
    message: "padding with non-constant padding are supported for now"
  - raises: NotImplementedError
    message: "Padding size ... is not supported for ...D input tensor"
