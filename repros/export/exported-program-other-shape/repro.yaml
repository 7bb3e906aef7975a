title: An exported program is called with a shape that its export does not allow
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/pull/161178
  - https://github.com/pytorch/pytorch/pull/160674
cause: >-
  An input has a size that the exported program does not allow. `torch.export` fixes every size of the example inputs,
  the batch size too, unless it is declared dynamic. The message may also tie one input's size to another's.
advice: >-
  Compare the input's shape with the size that the message asks for. Pad or resize the input to that size. Or export
  again with that dimension in `dynamic_shapes`, from an example in which it is 2 or more.
requires: {torch: ">=2.2"}
costly: true
expect:
  - when: {torch: "<2.3"}
    raises: RuntimeError
    message: "Input ....shape[...] is specialized at"
  - when: {torch: ">=2.3,<2.9"}
    raises: RuntimeError
    message: "Expected input at ....shape[...] to be equal to"
  - when: {torch: ">=2.9"}
    raises: AssertionError
    message: "Guard failed: ....size()[...] =="
