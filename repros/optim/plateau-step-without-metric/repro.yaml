title: A call lacks its metrics argument, usually the step of ReduceLROnPlateau
nature: misuse
sources:
  - https://github.com/victoresque/pytorch-template/issues/89
  - https://github.com/mittagessen/kraken/issues/635
cause: >-
  The function that the message names needs `metrics`, and got none. `ReduceLROnPlateau` lowers the rate when a metric
  stops improving, so its `step` needs that metric. Training loops that were written for the other schedulers call
  `step()` with nothing.
advice: >-
  Pass `metrics` in the failing call. For this scheduler, call `step(validation_loss)` once after each validation, and
  not after each batch. If you cannot change the loop, choose another scheduler.
also_raised_as:
  - "step() missing 1 required positional argument: 'metrics'"
expect:
  - raises: TypeError
    message: "() missing 1 required positional argument: 'metrics'"
