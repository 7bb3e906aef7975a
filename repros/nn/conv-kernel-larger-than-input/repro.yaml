title: A convolution's input is smaller than its kernel
nature: misuse
sources:
  - https://github.com/ksanjeevan/crnn-audio-classification/issues/15
  - https://github.com/rishikksh20/FastSpeech2/issues/28
cause: >-
  At this layer the input, with its padding, is smaller than the kernel in some dimension. Strides and pooling shrink it
  on the way, so a short clip, a short text or a small image can fail deep in a model.
advice: >-
  Print the shape of what you pass to the model, which may even be empty. Pad or enlarge small inputs to the model's
  smallest size, or leave them out. If the input is large enough, check that its channels come before its spatial
  dimensions. In your own model, add padding or downsample less.
also_raised_as:
  - "Calculated padded input size per channel"
expect:
  - raises: RuntimeError
    message: Kernel size can't be greater than actual input size
