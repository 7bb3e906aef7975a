title: A DataLoader is used as if it were a list or an iterator
nature: misuse
sources:
  - https://github.com/NielsRogge/Transformers-Tutorials/issues/118
  - https://github.com/pytorch/tutorials/pull/2963
cause: >-
  A DataLoader can only be looped over: it has no indices, and `next` needs an iterator made from it. It is also indexed
  when it is passed where a dataset is expected, as to another DataLoader, `random_split` or a trainer.
advice: >-
  See whether the failing code wants a dataset or batches. For a dataset, which many libraries expect, or for a single
  sample, use `loader.dataset`. For batches, use `for batch in loader`, or `next(iter(loader))` for the first.
also_raised_as:
  - "'DataLoader' object is not an iterator"
  - "'DataLoader' object does not support indexing"
expect:
  - raises: TypeError
    message: "'DataLoader' object is not subscriptable"
