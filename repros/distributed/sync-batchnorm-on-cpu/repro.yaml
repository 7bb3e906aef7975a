title: SyncBatchNorm is used on the CPU
nature: misuse
sources:
  - https://github.com/open-mmlab/mmagic/issues/133
  - https://github.com/QData/spacetimeformer/issues/90
cause: >-
  `SyncBatchNorm` shares a batch's statistics between GPUs, and has no kernel for the CPU or for MPS. The model has
  such layers, usually from a configuration for several GPUs, and it or its input is not on a GPU. Older releases
  refuse that even in `eval` mode.
advice: >-
  If you meant to use a GPU, check `torch.cuda.is_available()`, and move the model and its input there before wrapping
  or calling it. Otherwise use ordinary BatchNorm, which loads the same weights but keeps each process's statistics
  apart. Leave out `convert_sync_batchnorm` or Lightning's `sync_batchnorm`, or change `SyncBN` to `BN` in an OpenMMLab
  configuration.
requires: {platform: linux}
also_raised_as:
  - "SyncBatchNorm expected input tensor to be on GPU"
expect:
  - raises: ValueError
    message: "SyncBatchNorm layers only work with GPU modules"
