title: DDP refuses a module that has nothing to train
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/45326
  - https://github.com/huggingface/accelerate/issues/760
  - https://github.com/guoqincode/Open-AnimateAnyone/issues/32
cause: >-
  DistributedDataParallel exists to average gradients, and no parameter of this module requires one. It is a frozen
  helper, such as a teacher or a feature extractor, or a model in which everything was frozen by mistake.
advice: >-
  List the module's parameters with `requires_grad` just before you or a library wrap it. If it should train, look for a
  filter on names that matches nothing, or an adapter that was loaded for inference. If not, leave it unwrapped: move it
  to the device and call it directly.
requires: {platform: linux}
costly: true
expect:
  - raises: RuntimeError
    message: "DistributedDataParallel is not needed when a module doesn't have any parameter that requires a gradient"
