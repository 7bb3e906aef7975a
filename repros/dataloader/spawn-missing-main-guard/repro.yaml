title: A new process starts another while it imports the main script, usually for lack of a main guard
nature: misuse
sources:
  - https://github.com/patrickloeber/pytorch-chatbot/issues/2
  - https://github.com/guoyang9/BPR-pytorch/issues/1
cause: >-
  A new process tried to start another before it was ready itself, which Python refuses. Under `spawn` and `forkserver`,
  it first imports the main script. Without a guard, that import reaches the code that starts processes, such as a
  DataLoader's loop or a library's engine. The main process may then report that a worker exited.
advice: >-
  In the script that you run, move everything but imports and definitions into a function, and call it under `if
  __name__ == "__main__":`. That is needed on Windows and macOS, on Linux from Python 3.14, and for
  `torch.multiprocessing.spawn` everywhere. A DataLoader with `num_workers=0` starts no processes.
slow: true
costly: true
expect:
  - raises: RuntimeError
    message: An attempt has been made to start a new process before the
