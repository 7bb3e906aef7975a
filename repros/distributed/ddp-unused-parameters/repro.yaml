title: DDP stops because a parameter got no gradient in the previous step
nature: misuse
sources:
  - https://github.com/ImprintLab/MedSegDiff/issues/27
  - https://github.com/pytorch/pytorch/issues/43259
cause: >-
  DistributedDataParallel waits in each step for the gradients of all the parameters that it expects, and one never
  came. Usually the loss does not depend on it: a layer is unused, or a branch or a part of the loss was skipped for
  this batch. `Your training graph has changed` means that `static_graph=True` is set, and that this step used other
  parameters than the first.
advice: >-
  Find the parameters: list those whose `.grad` is None after `backward()`, or set `TORCH_DISTRIBUTED_DEBUG=DETAIL`. If
  they are never used, remove them, or freeze them with `requires_grad_(False)` before wrapping the model. If their use
  changes from step to step, turn `static_graph` off and pass `find_unused_parameters=True`; in Lightning, that is
  `strategy="ddp_find_unused_parameters_true"`. If that is on already, check that no rank skips `backward()`, and that
  every output of `forward` reaches the loss.
requires: {platform: linux}
also_raised_as:
  - "your LightningModule has parameters that were not used in producing the loss"
  - "Parameter indices which did not receive grad for rank"
expect:
  - raises: RuntimeError
    message: Expected to have finished reduction in the prior iteration
