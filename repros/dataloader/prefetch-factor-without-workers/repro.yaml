title: DataLoader rejects prefetch_factor=2 without workers
nature: breaking-change
sources:
  - https://github.com/pytorch/pytorch/pull/88972
  - https://github.com/JonasGeiping/cramming/pull/23
  - https://github.com/rom1504/clip-retrieval/issues/356
cause: >-
  Without workers, `prefetch_factor` must be left at its default. 2.0 changed that default from 2 to None, so code
  that spelled out the old value now fails.
advice: >-
  Pass `prefetch_factor` only when `num_workers` is above 0. Passing None instead fails before 2.0.
known_by: [prefetch_factor=2]
expect:
  - when: {torch: ">=2.0"}
    raises: ValueError
    message: "prefetch_factor option could only be specified in multiprocessing"
