title: GradScaler is used before it has scaled a loss
nature: misuse
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/issues/19695
cause: >-
  A `GradScaler` sets up its scale in the first call of `scale()`, and `step`, `unscale_` or `update` came before that.
  Usually the code calls `loss.backward()` directly while a library has mixed precision on, or the first backward pass
  was skipped.
advice: >-
  Check that `scaler.scale(loss).backward()` runs before the first step, on the same scaler. In Lightning's manual
  optimization, call `self.manual_backward(loss)`, and with Accelerate, `accelerator.backward(loss)`. If a batch gives
  no loss, skip its step too.
# The first release with a scaler for the CPU.
requires: {torch: ">=2.3"}
expect:
  - raises: AssertionError
    message: "Attempted ... but _scale is None"
