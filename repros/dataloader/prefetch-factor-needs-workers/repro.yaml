title: A DataLoader without workers is given an option for workers
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/68576
  - https://github.com/deepseek-ai/DeepSpec/pull/40
cause: >-
  With `num_workers=0`, a DataLoader refuses `persistent_workers=True`, and any `prefetch_factor` but the default. That
  default is 2 before 2.0, and None from then on.
advice: >-
  Set `num_workers` to 1 or more, in the program's settings if a library builds the loader. To load without workers,
  leave out `prefetch_factor` and `persistent_workers`.
also_raised_as:
  - "persistent_workers option needs num_workers > 0"
expect:
  - raises: ValueError
    message: "prefetch_factor option could only be specified in multiprocessing"
