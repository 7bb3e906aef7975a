title: torchrun is stopped by a signal, as when its terminal closes
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/76894
  - https://github.com/zai-org/ChatGLM2-6B/issues/238
cause: >-
  The launcher was sent a signal, and stopped its workers. Signal 1 means that its terminal or SSH session closed, and
  `nohup` does not protect it, because `torchrun` installs a handler of its own. Signal 2 is Ctrl+C, and 15 is a
  request to end from a user, a scheduler or a container's runtime.
advice: >-
  Read the signal's number in the message. For 1, run the job in `tmux` or `screen`, or start it with `setsid`. For 15,
  look in the scheduler's log for a time limit, a preemption or a failure on another node.
no_workaround: The signal comes from outside the script, so only starting the job in another way helps.
# torch 1.11.0 itself crashes in this script, before it reports on the worker.
requires: {platform: linux, torch: "!=1.11.0"}
costly: true
also_raised_as:
  - "death signal, shutting down workers"
expect:
  - raises: SignalException
    message: "Process ... got signal: "
