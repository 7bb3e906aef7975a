title: The operands of einsum disagree about the size of a subscript
nature: misuse
sources:
  - https://github.com/nnzhan/MTGNN/issues/37
  - https://github.com/grimme-lab/dxtb/issues/67
cause: >-
  A letter in the equation stands for different sizes in two operands, and neither is 1. Usually the letters are in the
  wrong order, or the model was configured for other data, such as another number of nodes or another image size.
advice: >-
  Print each operand's shape beside its letters. Correct the equation, or the input or setting from which the wrong size
  comes.
expect:
  - when: {torch: "<1.13"}
    raises: RuntimeError
    message: "einsum(): operands do not broadcast with remapped shapes"
  - raises: RuntimeError
    message: "which does not broadcast with previously seen size"
