title: A launcher reports a worker whose native code crashed, as with exit code -11
nature: environment
sources:
  - https://github.com/hiyouga/LlamaFactory/issues/1381
  - https://github.com/huggingface/accelerate/issues/847
  - https://github.com/bytedance/LatentSync/issues/341
cause: >-
  The exit code says how native code in the worker crashed, which is why Python printed no traceback. -11 is a
  segmentation fault, and 3221225477 the same on Windows; -8 is an integer division by zero, and -4 an instruction that
  the CPU lacks. The summary does not say which code. It can be an extension built for another torch or CPU, NCCL,
  cuBLAS or the GPU's driver, a library that decodes data, or torch itself.
advice: >-
  Set `PYTHONFAULTHANDLER=1` and run again, which prints the Python line of the crash, and then try one process without
  the launcher. If the line calls an extension, rebuild that on this machine for the installed torch. If only several
  GPUs crash, set `NCCL_DEBUG=INFO` and read its last lines. For -8, look for an empty batch or tensor, and if the line
  is a matrix product on a recent GPU, such as the H20, try a torch for a newer CUDA.
no_workaround: The remedy depends on which native code crashed, and the launcher does not say.
# torch 1.11.0 itself crashes in this script, before it reports on the worker.
requires: {platform: linux, torch: "!=1.11.0"}
costly: true
also_raised_as:
  - "failed (exitcode: -11)"
  - "exits with return code = -11"
  - "Signal 11 (SIGSEGV) received by PID"
  - "failed (exitcode: -8) local_rank"
  - "Signal 8 (SIGFPE) received by PID"
  - "failed (exitcode: -4) local_rank"
  - "Signal 4 (SIGILL) received by PID"
  - "failed (exitcode: 3221225477)"
expect:
  - raises: ChildFailedError
    message: "exitcode  : -11 (pid"
