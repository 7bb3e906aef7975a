title: SyncBatchNorm is used on a device that it does not support, such as the CPU
nature: misuse
sources:
  - https://github.com/open-mmlab/mmagic/issues/133
  - https://github.com/QData/spacetimeformer/issues/90
cause: >-
  The model has `SyncBatchNorm` layers, and it or its input is on a device for which they have no kernel, such as the
  CPU or MPS. These layers share a batch's statistics between GPUs, and usually come from a configuration for several
  GPUs. Older releases refuse that device even in `eval` mode.
advice: >-
  Check `torch.cuda.is_available()`. If it is true, move the model and its input to the GPU before wrapping or calling
  it. Otherwise use ordinary BatchNorm, which loads the same weights but keeps each process's statistics apart. Leave
  out `convert_sync_batchnorm` or Lightning's `sync_batchnorm`, or change `SyncBN` to `BN` in an OpenMMLab
  configuration.
requires: {platform: linux}
also_raised_as:
  - "SyncBatchNorm expected input tensor to be on GPU"
expect:
  - raises: ValueError
    message: "SyncBatchNorm layers only work with GPU modules"
