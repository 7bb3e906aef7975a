title: Tensors from other processes, such as a DataLoader's workers, use up the limit of open files
nature: environment
sources:
  - https://github.com/pytorch/pytorch/pull/34768
  - https://github.com/zju3dv/NeuralRecon/issues/91
cause: >-
  The process has reached its limit of open files, which is often 1024. On Linux, each tensor that comes from another
  process holds one for as long as it lives. Usually the loop keeps parts of its batches in a list, or a batch is made
  of very many small tensors.
advice: >-
  Raise the limit with `ulimit -n 65535`, or call `torch.multiprocessing.set_sharing_strategy("file_system")` at the
  start. If you store parts of batches, keep a `clone()`, as the workaround does, or plain numbers. Fewer workers also
  need fewer files.
requires: {platform: linux}
fresh: true
costly: true
also_raised_as:
  - "received 0 items of ancdata"
  - "unable to open shared memory object ... in read-write mode: Too many open files"
expect:
  - raises: RuntimeError
    message: "Too many open files. Communication with the workers is no longer possible"
