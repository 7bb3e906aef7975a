title: dynamic_shapes does not match the arguments of the exported model
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/148564
  - https://github.com/pytorch/pytorch/issues/148629
  - https://github.com/pytorch/pytorch/issues/150371
cause: >-
  `dynamic_shapes` and the example inputs differ in their names or their number. As a dict, it needs one key for each
  argument, named as in `forward`. An argument was left out, or has another name, such as one from ONNX's `input_names`.
  What `*args` or `**kwargs` collects counts as one argument of that name.
advice: >-
  Compare `dynamic_shapes`, or the `dynamic_axes` from which ONNX's exporter makes it, with the inputs. Name every
  argument, with `None` for an argument that has no dynamic size. Or give a tuple, in the order of the arguments.
requires: {torch: ">=2.2"}
costly: true
expect:
  - when: {torch: "<2.4"}
    raises: UserError
    message: "Expected {...} to have ... items"
  - when: {torch: ">=2.4,<2.5"}
    raises: ValueError
    message: "Node arity mismatch; expected ..., but got"
    known_by: [torch.export.export]
  - when: {torch: ">=2.5"}
    raises: UserError
    message: "When `dynamic_shapes` is specified as a dict, its top-level keys must be the arg names"
