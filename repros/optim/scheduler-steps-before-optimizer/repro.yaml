title: The scheduler takes its first step before the optimizer has taken one
nature: misuse
sources:
  - https://github.com/XPixelGroup/BasicSR/issues/206
  - https://github.com/htcr/sam_road/issues/27
  - https://github.com/RVC-Boss/GPT-SoVITS/issues/399
cause: >-
  The scheduler's first step came before any step of the optimizer, so the first learning rate is never used. Usually
  the calls are in the wrong order, or `GradScaler` skipped the first step because its gradients overflowed, which is
  normal in mixed precision. The warning stops nothing, and does not explain an error after it.
advice: >-
  Check that your loop, or the trainer's, calls `optimizer.step()` before `scheduler.step()`. If the order is right and
  you train in float16, ignore the warning, or step the scheduler only when `scaler.get_scale()` has not fallen.
expect:
  - warns: UserWarning
    message: "Detected call of `lr_scheduler.step()` before `optimizer.step()`"
