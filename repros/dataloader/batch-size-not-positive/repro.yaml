title: A loader's or a sampler's batch size is not a positive integer
nature: misuse
sources:
  - https://github.com/Tianxiaomo/pytorch-YOLOv4/issues/459
  - https://github.com/cleinc/bts/issues/120
cause: >-
  The message ends with the value that the loader got, which the program often computes from your setting. It comes out
  as 0 when a small batch is divided among more GPUs or steps, multiplied by a GPU count of 0, or limited to the length
  of an empty dataset. A float, a string or a NumPy integer is refused too.
advice: >-
  Trace that value back to the setting or the call that gave it. For 0, make the batch at least as large as the number
  of GPUs or subdivisions, and check that a GPU is seen and that the data's path holds files. For a value that looks
  right, pass `int(batch_size)`.
also_raised_as:
  - "batch_size should be a positive integeral value"
expect:
  - raises: ValueError
    message: "batch_size should be a positive integer"
