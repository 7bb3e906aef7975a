title: A launcher reports a worker that was killed, with exit code -9
nature: environment
sources:
  - https://github.com/meta-llama/llama/issues/608
  - https://github.com/huggingface/accelerate/issues/1106
  - https://github.com/hiyouga/LlamaFactory/issues/6608
cause: >-
  Exit code -9 means that the worker was killed from outside, so it left no traceback. Most often the machine or the
  container ran out of main memory, not GPU memory, as when every rank loads its own copy of a model. A scheduler's
  limit or a user can kill it too, and so does `torchrun` if a worker will not stop after another has failed.
advice: >-
  If another rank shows an error further up, start there. Otherwise look for the kill in `dmesg` or the scheduler's
  log, and watch `free -h` during a run. Ask for more memory, or use less: fewer processes or DataLoader workers, less
  offloading to the CPU, and weights loaded by one rank only.
no_workaround: The kill comes from outside the script, so only more memory or a smaller job helps.
# torch 1.11.0 itself crashes in this script, before it reports on the worker.
requires: {platform: linux, torch: "!=1.11.0"}
costly: true
also_raised_as:
  - "failed (exitcode: -9)"
  - "exits with return code = -9"
  - "Signal 9 (SIGKILL) received by PID"
expect:
  - raises: ChildFailedError
    message: "exitcode  : -9 (pid"
