title: A tensor is expanded or assigned to a shape that it does not fit
nature: misuse
sources:
  - https://github.com/yl4579/StyleTTS2/issues/116
  - https://github.com/flairNLP/flair/issues/2801
  - https://github.com/atcbosselut/comet-commonsense/issues/36
cause: >-
  A tensor is assigned to a slice or expanded, as an attention mask is, and one of its sizes is neither 1 nor the
  target's. The message gives both shapes, which are lined up from the last dimension. Common cases are an input that is
  longer than a model's buffer or cache, two things that were counted differently, such as tokens and their mask, and
  weights of another model. An existing size of 0 means an empty slice, as of a clip that is too short.
advice: >-
  Compare the two shapes at the end of the message, and find what the differing size counts on the failing line. If one
  size is the model's longest sequence, such as 512 or 514, truncate or split the input. If the sizes are right but
  stand in other places, use `unsqueeze` or `permute`. In an application or a library, try the default input size and a
  batch of one, and check that the model files and package versions fit each other.
expect:
  - raises: RuntimeError
    message: The expanded size of the tensor (...) must match
