title: A distribution gets a parameter that is NaN or out of range
nature: misuse
sources:
  - https://github.com/WanluLiuLab/scAtlasVAE/issues/16
  - https://github.com/JinmiaoChenLab/scTM/issues/6
cause: >-
  `torch.distributions` checks its parameters, and prints the one that fails. If that holds NaN, the fault is earlier:
  in the input, in a division by zero, or in weights that diverged in training. Otherwise a value breaks the named
  constraint, such as a scale that is not positive.
advice: >-
  For NaN, check the inputs, the loss and the weights with `isfinite`, to find where it starts; with a pretrained model,
  try float32 and update the library. If training diverges, lower the learning rate and clip the gradients. Make a scale
  positive with `softplus` plus a small constant, and pass raw scores as `logits`. `validate_args=False` only hides the
  fault.
also_raised_as:
  - "The parameter loc has invalid values"
  - "The parameter scale has invalid values"
  - "The parameter probs has invalid values"
  - "The parameter logits has invalid values"
  - "ValueError: Expected parameter logits"
  - "ValueError: Expected parameter probs"
  - "ValueError: Expected parameter loc"
  - "ValueError: Expected parameter scale"
expect:
  - raises: ValueError
    message: Expected parameter ... of distribution ... to satisfy the constraint
