title: A DataLoader batches samples that hold lists of different lengths
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/42654
cause: >-
  The default `collate_fn` joins lists position by position, so a list must have the same length in every sample. Token
  ids, boxes and captions usually do not. Old releases cut them to the shortest without a word.
advice: >-
  Print a few samples to find the lists that vary. Pass a `collate_fn` that pads them, or that keeps them apart, as
  `lambda batch: tuple(zip(*batch))` does. For Transformers, use `DataCollatorWithPadding`. Drop the fields that the
  model does not need.
expect:
  - raises: RuntimeError
    message: "each element in list of batch should be of equal size"
