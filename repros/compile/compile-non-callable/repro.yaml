title: torch.compile is given something that cannot be called
nature: misuse
sources: [https://github.com/deep-floyd/IF/issues/98]
cause: >-
  `torch.compile` takes a Module or a function. It was given something that cannot be called, such as a trainer or
  pipeline object that only holds its networks. Before 2.8 the check is a bare `assert callable(fn)`, which gives no
  hint of that.
advice: >-
  Check the type of what reaches `torch.compile`, and pass a Module or a function. For a wrapper, compile the Module
  inside it, and assign the result back to the attribute.
requires: {torch: ">=2.0"}
featured: true
expect:
  - when: {torch: "<2.8"}
    raises: AssertionError
    origin: {file: torch/_dynamo/eval_frame.py, function: __call__, source: assert callable(fn)}
  - raises: AssertionError
    message: A callable function is expected, but ... is provided
