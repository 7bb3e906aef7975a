title: Assigning to a parameter's .data inside torch.func.grad segfaults
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/184876
cause: >-
  Tensors computed from the input of a `torch.func` transform are wrappers that belong to that transform. Assigning
  one to the `.data` of an ordinary parameter is accepted without an error, and the next use of the parameter under
  the transform is undefined behaviour. It crashes the process or trips an internal assertion, and one build can do
  either.
advice: >-
  Use the new tensor directly, or pass it to a module with `torch.func.functional_call`. Otherwise assign `.data`
  before the transform starts.
requires: {torch: ">=2.0"}
expect:
  - any_of:
      - crash: true
      - raises: RuntimeError
        message: wrapper->level().value() <= current_level INTERNAL ASSERT FAILED at ...ADInterpreters.cpp
      - raises: RuntimeError
        message: level.has_value() && level <= current_level INTERNAL ASSERT FAILED at ...ADInterpreters.cpp
