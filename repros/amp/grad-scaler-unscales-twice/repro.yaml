title: Gradients are unscaled twice for one step
nature: misuse
sources:
  - https://github.com/huggingface/accelerate/issues/641
  - https://github.com/microsoft/Swin-Transformer/issues/311
  - https://github.com/hiyouga/ChatGLM-Efficient-Tuning/issues/175
cause: >-
  `GradScaler.unscale_` divides the gradients in place, so it may run only once between two calls of `update()`. With
  gradient accumulation it was probably called for every batch, perhaps through Accelerate's `clip_grad_norm_`. Or a
  step was left without its `update()`, as after an interrupted notebook cell.
advice: >-
  Unscale only once, after the last batch of a step, and not at all if a trainer does it for you. Then clip, and call
  `scaler.step` and `scaler.update`. With Accelerate, clip under `if accelerator.sync_gradients`. If Transformers'
  `Trainer` makes the call, upgrade Transformers and Accelerate, and restart Python.
requires: {torch: ">=2.3"}
expect:
  - raises: RuntimeError
    message: "unscale_() has already been called on this optimizer"
