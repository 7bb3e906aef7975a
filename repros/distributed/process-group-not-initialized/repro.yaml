title: Distributed code runs without a process group
nature: misuse
sources:
  - https://github.com/megvii-model/YOLOF/issues/11
  - https://github.com/zcablii/LSKNet/issues/54
cause: >-
  Collectives, `get_rank`, DistributedDataParallel, DistributedSampler and, before 2.0, SyncBatchNorm use the default
  process group, which exists only after `init_process_group`. Training scripts often skip that call when they are
  started on one GPU, but still reach one of these.
advice: >-
  Find the distributed call in the last frames. If you meant to run one process, turn off the program's distributed
  option, or guard the call with `dist.is_available() and dist.is_initialized()`; if it is in SyncBatchNorm, use plain
  BatchNorm (`BN` for `SyncBN` in a configuration). Or start the script with `torchrun --nproc_per_node=1`, and call
  `dist.init_process_group` before anything that needs it.
also_raised_as:
  - "Default process group is not initialized"
expect:
  - when: {torch: "<2.2"}
    raises: RuntimeError
    message: Default process group has not been initialized
  - raises: ValueError
    message: Default process group has not been initialized
