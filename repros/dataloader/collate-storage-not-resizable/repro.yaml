title: A tensor's memory cannot be resized, as when a DataLoader batches samples of different sizes
nature: misuse
sources:
  - https://github.com/lxtGH/SFSegNets/issues/76
  - https://github.com/KittenCN/stock_prediction/issues/23
  - https://github.com/roboflow/notebooks/issues/167
cause: >-
  A tensor had to grow, but its memory has a fixed size. Usually a DataLoader's worker reserved shared memory for a
  batch whose samples differ in size. Elsewhere, the memory belongs to something else, such as a NumPy array or a mapped
  file.
advice: >-
  See whether the frames show `collate`. If so, run with `num_workers=0`, which reports the two shapes. Resize or pad
  the samples to one shape, with the same number of channels, or write a `collate_fn`. Outside a DataLoader, give the
  failing call a `clone()` of the tensor.
expect:
  # It names the two sizes, as it does without a worker.
  - when: {torch: "<1.11"}
    raises: RuntimeError
    message: stack expects each tensor to be equal size
    refusal: true
    known_by: [_worker_loop]
  - raises: RuntimeError
    message: Trying to resize storage that is not resizable
