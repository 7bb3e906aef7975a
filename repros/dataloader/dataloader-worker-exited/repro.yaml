title: A DataLoader worker dies and takes the reason with it
nature: misuse
sources:
  - https://github.com/zylo117/Yet-Another-EfficientDet-Pytorch/issues/586
  - https://github.com/ContinualAI/avalanche/issues/841
cause: >-
  A worker's process ended, and the main process learns only its exit status or signal. The worker may have been killed
  for lack of memory, crashed in a native library, failed to start under `spawn`, or called `sys.exit`. Workers also end
  when the whole job is stopped.
advice: >-
  Read the lines above the error, then rerun with `num_workers=0`, which avoids the workers or shows the real failure.
  After `killed by signal: Killed`, memory probably ran out: lower `num_workers`, `prefetch_factor` or the batch size.
  After `Bus error`, see dataloader-shared-memory. On Windows, on macOS or with Python 3.14, put the loop under `if
  __name__ == "__main__":`, and define the dataset in a module rather than in a notebook cell.
also_raised_as:
  - "DataLoader worker (pid ...) is killed by signal"
  - "Unexpected segmentation fault encountered in worker"
expect:
  - raises: RuntimeError
    message: DataLoader worker (pid...) exited unexpectedly
