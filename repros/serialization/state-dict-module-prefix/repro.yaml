title: A checkpoint saved from DataParallel or DDP does not load into a plain model
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/3805
  - https://github.com/menzelab/implicit-shape-reconstruction/issues/2
cause: >-
  `DataParallel` and `DistributedDataParallel` hold the model as their child `module`, so every key that they save or
  expect starts with `module.`. A plain model's keys do not, so a checkpoint of the one does not fit the other.
advice: >-
  Save `wrapper.module.state_dict()`. For an existing file, strip the prefix with
  `torch.nn.modules.utils.consume_prefix_in_state_dict_if_present(weights, "module.")`. If it is the missing keys that
  have the prefix, load into `wrapper.module`; if both lists have it, the architectures differ. Do not pass
  `strict=False`, which would load nothing and raise nothing.
expect:
  - raises: RuntimeError
    message: 'key(s) in state_dict: "module.'
