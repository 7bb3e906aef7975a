title: A tensor on a device such as Apple's GPU cannot be shared with another process
nature: misuse
sources:
  - https://github.com/pytorch/examples/issues/1105
  - https://github.com/pytorch/pytorch/issues/87688
cause: >-
  torch passes tensors between processes through shared memory, which it has only for the CPU and CUDA. A tensor on
  another device, usually `mps`, met `share_memory()` or was sent to or from a worker. A DataLoader's spawned workers
  are sent the dataset and the collate function, with any tensor or model that those hold.
advice: >-
  Set `num_workers=0`, or keep the dataset and the collate function on the CPU and move each batch in the training loop.
  Share a model while it is on the CPU, as the workaround does. In an application, use one worker or choose the CPU.
requires: {platform: macos, torch: ">=1.12"}
also_raised_as:
  - "_share_fd_: only available on CPU"
  - "Cannot use MPS with torch multiprocessing share_memory"
expect:
  - raises: RuntimeError
    message: "_share_filename_: only available on CPU"
