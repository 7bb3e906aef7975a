title: A launcher reports a worker that got a bus error, with exit code -7
nature: environment
sources:
  - https://github.com/intelligent-machine-learning/dlrover/pull/1046
  - https://github.com/hiyouga/LlamaFactory/issues/5999
  - https://github.com/hpcaitech/Open-Sora/issues/666
cause: >-
  Exit code -7 is a bus error: the worker touched mapped memory that had nothing behind it, so it left no traceback.
  Usually shared memory is full. NCCL and DataLoader workers both use `/dev/shm`, and Docker gives a container only 64
  MB of it. A mapped dataset or checkpoint that is rewritten, or whose disk is full or lost, does the same.
advice: >-
  Watch `df -h /dev/shm` during a run. If it is small or fills, start the container with `--shm-size=16g` or
  `--ipc=host`; in Kubernetes, mount a memory-backed `emptyDir` there. If you cannot, try `NCCL_SHM_DISABLE=1` and
  `num_workers=0`, which are slower. If it has room, set `PYTHONFAULTHANDLER=1` to see which line reads a mapped file.
no_workaround: The size of shared memory is set from outside the container.
# torch 1.11.0 itself crashes in this script, before it reports on the worker.
requires: {platform: linux, torch: "!=1.11.0"}
costly: true
also_raised_as:
  - "failed (exitcode: -7) local_rank"
  - "Signal 7 (SIGBUS) received by PID"
  - "sigkill_handler...exits with return code = -7"
expect:
  - raises: ChildFailedError
    message: "exitcode  : -7 (pid"
