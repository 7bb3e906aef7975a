title: An optimizer's state is on another device or in another dtype than its parameters
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/127197
  - https://github.com/pytorch/pytorch/issues/113758
cause: >-
  The foreach and fused optimizers need each parameter, its gradient and its state on one device and in one dtype,
  with a step count that is a float tensor. Moving or converting a model leaves behind any state that the optimizer
  has already made or loaded. On 2.1, a default dtype of float64 gives the same error.
advice: >-
  Move and convert the model before creating the optimizer and loading its state. Afterwards,
  `optimizer.load_state_dict(optimizer.state_dict())` makes the state follow the parameters. If your code fills in the
  state itself, store `step` as a float32 tensor. If the default dtype is the cause, upgrade or pass `foreach=False`.
requires: {torch: ">=1.12"}
expect:
  - when: {torch: ">=2.1"}
    raises: RuntimeError
    message: "Tensors of the same index must be on the same device and the same dtype except `step` tensors"
