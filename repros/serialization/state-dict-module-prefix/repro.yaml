title: A checkpoint and a model disagree about keys that start with "module."
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/3805
  - https://github.com/menzelab/implicit-shape-reconstruction/issues/2
cause: >-
  Keys that start with `module.` are in only one of the checkpoint and the model. The prefix usually comes from
  `DataParallel` or `DistributedDataParallel`, which hold the model as their child `module`. A plain model's keys lack
  it.
advice: >-
  Compare the missing keys with the unexpected ones. If only the unexpected have the prefix, strip it with
  `torch.nn.modules.utils.consume_prefix_in_state_dict_if_present(weights, "module.")`. If only the missing have it,
  load into `wrapper.module`. If the names differ in more than the prefix, so do the architectures. Do not pass
  `strict=False`, which may load nothing and raise nothing.
expect:
  - raises: RuntimeError
    message: 'key(s) in state_dict: "module.'
