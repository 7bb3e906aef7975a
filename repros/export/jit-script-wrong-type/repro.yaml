title: A value in TorchScript has another type than the code expects
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/56861
  - https://github.com/pytorch/pytorch/issues/37200
cause: >-
  TorchScript fixes the type of every argument and variable, and the message says which type it expected and which it
  found. It takes an argument without an annotation for a `Tensor`, and does not convert between lists, tuples,
  numbers and `Optional` values as Python code does. If the error comes while a saved model is loaded, it was usually
  exported by a newer torch, whose operators take other arguments.
advice: >-
  Compare the two types, at the line marked `<--- HERE` if there is one. In your own code, annotate the argument, as
  in `size: int` or `mask: Optional[Tensor] = None`, and keep one type for each variable. When you call a saved model,
  pass what its `Declaration` shows. If it fails to load, or a library fails at import, use the torch that it was made
  for.
requires: {torch: "<2.16"}
also_raised_as:
  - "Arguments for call are not valid. The following variants are available"
  - "Arguments for call are not valid. The following operator variants"
  - "forward() Expected a value of type '...' for argument '...' but instead found type"
  - "Return value was annotated as having type ... but is actually of type"
  - "previously had type ... but is now being assigned to a value of type"
  - "is set to type ... in the true branch and type"
expect:
  - when: {torch: ["<1.12", ">=1.13"]}
    raises: RuntimeError
    message: "because it was not annotated with an explicit type"
