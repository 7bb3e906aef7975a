title: An operator has no kernel for bfloat16
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/101932
  - https://github.com/meta-llama/llama3/issues/80
cause: >-
  The operator in quotes has no bfloat16 kernel for this device in the installed release. Such kernels were added over
  many releases, so a recent model often fails on an older torch. For instance, `triu` and `tril` got theirs for CUDA in
  2.1. Some operators still have none.
advice: >-
  Convert that operator's input with `.float()` and its result back, or choose float32 in the program's settings, or
  float16 on a GPU. On an old torch, upgrading often brings the kernel. If the operator belongs to an extension, it is
  that package which must support the type.
look_alikes:
  # grad-scaler-bfloat16-gradients
  - "_amp_foreach_non_finite_check"
expect:
  - when: {torch: "<2.8"}
    raises: RuntimeError
    message: not implemented for 'BFloat16'
  - raises: NotImplementedError
    message: not implemented for 'BFloat16'
