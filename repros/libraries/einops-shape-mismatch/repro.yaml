title: An einops pattern fails, usually because the tensor's shape does not fit it
nature: misuse
sources:
  - https://github.com/pyannote/pyannote-audio/issues/1885
cause: >-
  Usually the tensor does not have the shape that the left side of the pattern describes. It has another number of
  dimensions, or an axis in brackets cannot be divided by the given size. The message goes on to give the shape and the
  reason, which can also be a mistake in the pattern.
advice: >-
  Compare `Input tensor shape` with the pattern. Add a missing batch dimension, or pad or resize the input so that its
  size, or its number of frames, is a multiple of what the model needs. If the pattern is inside a library, check the
  input format that it documents.
packages: ["einops==0.8.0"]
costly: true
also_raised_as:
  - "Shape mismatch, can't divide axis of length"
expect:
  - raises: EinopsError
    message: "Error while processing ...-reduction pattern"
