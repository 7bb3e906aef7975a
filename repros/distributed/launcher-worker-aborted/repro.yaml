title: A launcher reports a worker that aborted, with exit code -6
nature: environment
sources:
  - https://github.com/open-mmlab/mmsegmentation/issues/3106
  - https://github.com/aharley/simple_bev/issues/39
cause: >-
  Exit code -6 means that native code in the worker gave up and called `abort`. There are many reasons, and the
  summary gives none. Common ones are NCCL's watchdog after a timeout or a CUDA error, a C++ exception that nothing
  caught, and a damaged heap.
advice: >-
  Read the worker's output above the summary: look for `terminate called`, `what():`, `Assertion`, `Watchdog` or
  `free()`, and diagnose that line. If there is nothing, run again with `PYTHONFAULTHANDLER=1` and
  `CUDA_LAUNCH_BLOCKING=1`, and then with one process.
no_workaround: The remedy depends on why the worker aborted, and the launcher does not say.
# torch 1.11.0 itself crashes in this script, before it reports on the worker.
requires: {platform: linux, torch: "!=1.11.0"}
costly: true
also_raised_as:
  - "failed (exitcode: -6) local_rank"
  - "Signal 6 (SIGABRT) received by PID"
  - "sigkill_handler...exits with return code = -6"
expect:
  - raises: ChildFailedError
    message: "exitcode  : -6 (pid"
