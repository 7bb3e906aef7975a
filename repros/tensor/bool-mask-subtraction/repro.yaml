title: A boolean tensor is used in a subtraction or negated
nature: misuse
sources:
  - https://github.com/nlpyang/PreSumm/issues/54
  - https://github.com/yhenon/pytorch-retinanet/pull/110
cause: >-
  The `-` operator is not defined for boolean tensors. Code from the time when comparisons gave uint8 inverts a mask as
  `1 - mask`.
advice: >-
  Find the boolean tensor, and convert it with `float()` where numbers are wanted, as by a loss or a library that you
  pass it to. Invert a mask with `~mask`, and find where two differ with `a ^ b`.
also_raised_as:
  - "Subtraction, the `-` operator, with two bool tensors is not supported"
  - "Negation, the `-` operator, on a bool tensor is not supported"
expect:
  - when: {torch: "<2.14"}
    raises: RuntimeError
    message: "Subtraction, the `-` operator, with a bool tensor is not supported"
  - when: {torch: ">=2.14"}
    raises: NotImplementedError
    message: "Subtraction, the `-` operator, with a bool tensor is not supported"
