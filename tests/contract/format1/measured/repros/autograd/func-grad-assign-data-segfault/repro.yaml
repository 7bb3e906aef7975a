title: Assigning to a parameter's .data inside torch.func.grad segfaults
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/184876
cause: >-
  Tensors computed from the input of a `torch.func` transform are wrappers that belong to that transform. Assigning
  one to the `.data` of an ordinary parameter is accepted without an error, and the next use of the parameter under
  the transform crashes the process or trips an internal assertion, depending on the build.
advice: >-
  Use the new tensor directly, or pass it to a module with `torch.func.functional_call`. Otherwise assign `.data`
  before the transform starts.
requires: {torch: ">=2.0"}
expect:
  - when: {torch: "==2.1.*", source: conda-forge}
    crash: true
  - when: {torch: "<2.2"}
    raises: RuntimeError
    message: wrapper->level().value() <= current_level INTERNAL ASSERT FAILED at ...ADInterpreters.cpp
  - when: {torch: ">=2.10,<2.12", source: pypi}
    raises: RuntimeError
    message: level.has_value() && level <= current_level INTERNAL ASSERT FAILED at ...ADInterpreters.cpp
  - crash: true
