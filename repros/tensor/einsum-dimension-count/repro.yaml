title: An operand of einsum has more or fewer dimensions than letters
nature: misuse
sources:
  - https://github.com/vvvb-github/AVSegFormer/issues/9
  - https://github.com/kyegomez/BitNet/issues/5
cause: >-
  Each operand needs one letter for each of its dimensions, and operands are counted from 0. A dimension is often lost
  to `squeeze()`, which also removes a batch of one, or missing because a sample was not batched.
advice: >-
  Print the shape of the operand that the message names, or of what you pass to the library that calls `einsum`. Give
  `squeeze` a dimension, add a missing one with `unsqueeze`, or write `...` in the equation for dimensions that may
  vary.
expect:
  - raises: RuntimeError
    message: "the number of subscripts in the equation (...) does not match the number of dimensions"
