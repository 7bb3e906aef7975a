title: An IterableDataset is given shuffle or a sampler
nature: misuse
sources:
  - https://github.com/huggingface/sentence-transformers/issues/740
  - https://github.com/huggingface/transformers/issues/5829
cause: >-
  The loader was told to choose indices, by shuffling or by a sampler, and an `IterableDataset` has none. It yields its
  samples in its own order. Streaming datasets are of this kind.
advice: >-
  Turn off `shuffle`, `sampler` and `batch_sampler`, in your call or in the library's settings. Shuffle inside the
  dataset, as the workaround does, or with the library's own method, such as `dataset.shuffle(buffer_size=1000)` in
  Hugging Face Datasets. If the samples can be indexed, subclass `Dataset` instead.
expect:
  - raises: ValueError
    message: "DataLoader with IterableDataset: expected unspecified"
