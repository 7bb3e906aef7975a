title: The length of a streaming dataset is asked for
nature: misuse
sources:
  - https://github.com/huggingface/transformers/issues/23809
  - https://github.com/k2-fsa/snowfall/pull/40
cause: >-
  An `IterableDataset` yields samples one by one, and has no length unless its class defines `__len__`. `len(loader)`
  asks the dataset, and so do samplers and code that works out the number of steps.
advice: >-
  Give the code that asks a dataset with a length, or set the number of steps yourself, as with `max_steps`. In your own
  class, define `__len__` if the number of samples is known. With Hugging Face Datasets, loading without
  `streaming=True` gives a dataset that has a length.
expect:
  - raises: TypeError
    message: "IterableDataset' has no len()"
