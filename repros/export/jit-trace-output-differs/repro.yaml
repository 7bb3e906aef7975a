title: A traced model gives other results than the original
nature: misuse
sources:
  - https://github.com/hexgrad/kokoro/issues/203
cause: >-
  After tracing, torch runs the trace and the original on the same input, and their results differed. Unless that is
  only rounding, the model usually draws random numbers, as dropout does in training mode, or changes its own state. Or
  the trace has fixed a value that should vary.
advice: >-
  Call `model.eval()` before tracing, and look at any earlier `TracerWarning`. If the model is meant to be random, or
  the difference is only rounding, `check_trace=False` skips the comparison.
requires: {torch: "<2.16"}
expect:
  - warns: TracerWarning
    message: "of the traced function does not match the corresponding output of the Python function"
