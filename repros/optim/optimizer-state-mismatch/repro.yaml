title: An optimizer's parameters, gradients and state differ in device or dtype
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/127197
  - https://github.com/pytorch/pytorch/issues/113758
cause: >-
  The foreach and fused optimizers need each parameter, its gradient and its state on one device and in one dtype,
  with a step count that is a float tensor. Moving or converting a model leaves behind any state that the optimizer
  has already made or loaded. On 2.1, a default dtype of float64 gives the same error.
advice: >-
  Print the device and the dtype of a parameter, its `.grad` and its entries in `optimizer.state`. Move and convert the
  model before creating the optimizer and loading its state; afterwards,
  `optimizer.load_state_dict(optimizer.state_dict())` makes the state follow the parameters. If a trainer does that for
  you, as with FSDP, update it, or try `foreach=False` and `fused=False`. If your code fills in the state itself, store
  `step` as a float32 tensor.
requires: {torch: ">=1.12"}
also_raised_as:
  - "params, grads, exp_avgs, and exp_avg_sqs must have same dtype"
  - "params, grads, exp_avgs, exp_avg_sqs, and max_exp_avg_sqs must have same dtype"
expect:
  - when: {torch: ">=2.1"}
    raises: RuntimeError
    message: "Tensors of the same index must be on the same device and the same dtype except `step` tensors"
