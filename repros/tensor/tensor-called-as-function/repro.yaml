title: A tensor is called as if it were a function
nature: misuse
sources:
  - https://github.com/haitongli/knowledge-distillation-pytorch/issues/11
  - https://github.com/pytorch/pytorch/pull/104532
cause: >-
  Parentheses follow a value that is a tensor. Often a result took the name of the function that made it, as in `loss =
  loss(output, target)`, which fails the second time. Attributes such as `data`, `grad` and `T` are tensors too, and not
  methods.
advice: >-
  Find the tensor that the failing line calls. In a library, it may be a result that you passed in place of a function,
  as in `optimizer.step(loss)`. Give a function and its result different names, and restart a notebook's kernel. Drop
  the parentheses after an attribute, and index with square brackets.
expect:
  - raises: TypeError
    message: "'Tensor' object is not callable"
