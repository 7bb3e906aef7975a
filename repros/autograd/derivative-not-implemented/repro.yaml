title: The backward pass reaches an operator for which torch has no derivative
nature: misuse
sources:
  - https://github.com/ricky40403/DSQ/issues/5
  - https://github.com/thuml/Koopa/issues/4
cause: >-
  The loss depends on the operator or argument that the message names, and this release of torch has no formula for its
  gradient. Some, such as `//`, have no useful one, and others gained theirs in later releases. A name that ends in
  `backward` means that a gradient is itself being differentiated, as in a gradient penalty.
advice: >-
  Find the operator in the forward pass; `torch.autograd.set_detect_anomaly(True)` shows its line. If no gradient need
  pass through it, detach its input. Otherwise try a newer torch, or write that step with other operators. For a name
  that ends in `backward`, another device or backend may have the formula.
expect:
  - when: {torch: ">=1.13"}
    raises: RuntimeError
    message: "derivative for ... is not implemented"
