title: Python warns that a process that has threads is forked
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/138957
cause: >-
  Since 3.12, Python warns when a process with several threads forks, as the child inherits locks but not the threads
  that hold them. On Linux, DataLoader and `multiprocessing` fork by default until Python 3.14. One parallel tensor
  operation is enough to start threads.
advice: >-
  See whether a child process ever hangs, as the warning itself stops nothing. To avoid the fork, give `"forkserver"` or
  `"spawn"` to `multiprocessing.set_start_method`, or to a DataLoader as `multiprocessing_context`. What the children
  get must then be picklable, and the script needs an `if __name__ == "__main__":` guard. `persistent_workers=True`
  avoids the slower start on every epoch.
requires: {platform: linux}
expect:
  - when: {python: ">=3.12,<3.14"}
    warns: DeprecationWarning
    message: is multi-threaded, use of fork() may lead to deadlocks in the child
