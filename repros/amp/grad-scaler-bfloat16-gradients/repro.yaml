title: GradScaler is given bfloat16 gradients
nature: misuse
sources:
  - https://github.com/mlabonne/llm-course/issues/40
  - https://github.com/pytorch/pytorch/issues/127176
cause: >-
  The operator in the message is how `GradScaler` unscales gradients in float16 training, and its CUDA kernel does not
  take bfloat16. So some trainable weights are bfloat16 while a scaler is on. Usually the model or its LoRA was loaded
  in bfloat16, and the training settings say `fp16`.
advice: >-
  Make the precision setting agree with the weights. On a GPU that has bfloat16, set `bf16` in place of `fp16`, or
  remove the scaler, which bfloat16 does not need. On an older one, such as a T4, keep `fp16` and convert the trainable
  parameters to float32.
requires: {gpu: true}
expect:
  # It passes in a release that has the kernel.
  - any_of:
      - raises: RuntimeError
        message: "_amp_foreach_non_finite_check_and_unscale_cuda\" not implemented for 'BFloat16'"
      - raises: NotImplementedError
        message: "_amp_foreach_non_finite_check_and_unscale_cuda\" not implemented for 'BFloat16'"
      - ok: true
