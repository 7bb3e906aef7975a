title: An operation does not support float8 tensors
nature: misuse
sources:
  - https://github.com/ModelTC/LightX2V/issues/712
  - https://github.com/NVIDIA/TensorRT-LLM/pull/12848
cause: >-
  The operation has no kernel for float8, or cannot mix it with another dtype. Those types are meant for storage and for
  special matrix products. Code that is not written for such weights, often code that applies a LoRA, uses them
  directly.
advice: >-
  Find the operation in the last frames. In your own code, convert its tensors to bfloat16 or float32, applying the
  checkpoint's scale if it has one. Otherwise update the library or extension that makes the call, or use weights that
  are not float8.
requires: {torch: ">=2.1"}
also_raised_as:
  - "Promotion for Float8 Types is not supported"
expect:
  - when: {torch: "<2.8"}
    raises: RuntimeError
    message: not implemented for 'Float8_e
  - raises: NotImplementedError
    message: not implemented for 'Float8_e
