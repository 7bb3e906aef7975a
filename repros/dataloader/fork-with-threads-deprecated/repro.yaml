title: Python 3.12 warns when DataLoader forks a process that has threads
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/138957
cause: >-
  DataLoader, like `multiprocessing`, starts its workers with Python's default method, which on Linux is `fork` until
  Python 3.14. A forked child inherits locks but not the threads that hold them, so since 3.12 Python warns if the
  process has other threads. One parallel tensor operation is enough to start some.
advice: >-
  Pass `multiprocessing_context="forkserver"` or `"spawn"`. The dataset must then be picklable, and the script needs
  an `if __name__ == "__main__":` guard; `persistent_workers=True` avoids paying for the slower start on every epoch.
  The risk is the same on older Pythons, which only do not warn.
requires: {platform: linux}
expect:
  - when: {python: ">=3.12,<3.14"}
    warns: DeprecationWarning
    message: is multi-threaded, use of fork() may lead to deadlocks in the child
