title: A process cannot get shared memory, usually in a DataLoader
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/5040
  - https://github.com/bytedance/Protenix/issues/2
cause: >-
  Tensors pass between processes, as from a DataLoader's workers, through shared memory, which has most likely run out.
  On Linux that is /dev/shm, which is small by default in a container. Writing past its end raises SIGBUS, or from 2.10
  an error. On Windows the paging file backs that memory, and code 1455 says that it is full.
advice: >-
  Check `df -h /dev/shm`, and enlarge it: `docker run --shm-size=8g` or `--ipc=host`, or in Kubernetes an `emptyDir`
  with `medium: Memory` mounted there; on Windows, enlarge the paging file. It must hold about `num_workers *
  prefetch_factor` batches for each loader. If you cannot, lower those or the batch size, or use `num_workers=0`, which
  needs no shared memory.
# The script gives its worker a private 64 kB /dev/shm, so the system must allow user namespaces.
requires: {platform: linux}
also_raised_as:
  - "Unexpected bus error encountered in worker"
  - "dataloader's workers are out of shared memory"
  - "unable to write to file </torch_"
  - "Couldn't open shared file mapping: ... error code: <1455>"
expect:
  - when: {torch: "<2.10"}
    raises: RuntimeError
    message: "DataLoader worker (pid ...) is killed by signal: Bus error"
  - raises: RuntimeError
    message: unable to allocate shared memory(shm) for file
