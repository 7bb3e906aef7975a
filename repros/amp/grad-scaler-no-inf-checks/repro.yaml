title: GradScaler finds no gradients to check
nature: breaking-change
sources:
  - https://github.com/JDAI-CV/fast-reid/issues/700
  - https://github.com/NirAharon/BoT-SORT/issues/85
cause: >-
  `GradScaler.step` checks the gradients of the optimizer's parameters, and none of them had one, or `update` came
  without a `step`. They may be frozen or belong to another model, or no `backward()` ran since `zero_grad()`. Since
  2.0, `zero_grad()` sets gradients to None, which also brings this about where the optimizer holds a flat buffer and
  the weights are views of it: see flat-buffer-never-trains.
advice: >-
  After `backward()`, check that some parameter in `optimizer.param_groups` has a `.grad`, and give the optimizer the
  ones that the loss depends on. With a flat buffer, call `zero_grad(set_to_none=False)`. If no parameter has a
  gradient, turning AMP off only hides the error, and the model then does not train.
# The first release with a scaler for the CPU.
requires: {torch: ">=2.3"}
featured: true
also_raised_as:
  - "No inf checks were recorded prior to update"
expect:
  - raises: AssertionError
    message: No inf checks were recorded for this optimizer.
