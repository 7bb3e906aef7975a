title: Export or compilation needs a number that only a tensor's values can tell
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/135618
  - https://github.com/OHF-Voice/piper1-gpl/issues/148
cause: >-
  Export and compilation trace with shapes, and without values. A symbol such as `u0` stands for a number that only the
  data can tell, as from `item()`, `nonzero` or a mask. The model, or an operator in it, had to decide something by that
  number.
advice: >-
  Find the line that the message names. Replace a branch with `torch.where` or `torch.cond`, or state what always
  holds with `torch._check`. If the line is a library's, use the torch that it was tested with, or leave the model
  uncompiled. For ONNX, `dynamo=False` chooses the older exporter where it still exists, but that records only the
  branch that the example takes.
requires: {torch: ">=2.2"}
costly: true
also_raised_as:
  - "Could not extract specialized integer from data-dependent expression"
known_by_class: [GuardOnDataDependentSymNode, DataDependentOutputException]
expect:
  - when: {torch: "<2.3"}
    raises: DataDependentOutputException
    message: aten._local_scalar_dense.default
    known_by: [torch.export.export]
  - when: {torch: ">=2.3"}
    raises: GuardOnDataDependentSymNode
    message: "Could not guard on data-dependent expression"
