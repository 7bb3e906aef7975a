title: A DataLoader is given a sampler and an option that it replaces, such as shuffle
nature: misuse
sources:
  - https://github.com/ultralytics/yolov3/issues/231
  - https://github.com/NVIDIA/tacotron2/issues/168
cause: >-
  The loader got two options that decide the same thing. A sampler sets the order of the samples, and `shuffle=True`
  asks for a random one. Code often adds a `DistributedSampler` when it sees several GPUs, and keeps `shuffle=True`. A
  `batch_sampler` also decides the size of each batch.
advice: >-
  Drop one of the options from your call or from the library's settings. Usually, pass `shuffle=sampler is None`, and
  let the sampler shuffle. `DistributedSampler` does so by default, in a new order after each
  `sampler.set_epoch(epoch)`. With a `batch_sampler`, also leave out `batch_size`, `sampler` and `drop_last`.
also_raised_as:
  - "sampler is mutually exclusive with shuffle"
  - "batch_sampler option is mutually exclusive with batch_size"
expect:
  - raises: ValueError
    message: "sampler option is mutually exclusive with shuffle"
