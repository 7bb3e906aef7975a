title: DataLoader skips the __getitem__ of a Subset subclass
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/163184
  - https://github.com/pytorch/pytorch/pull/100375
  - https://github.com/pytorch/pytorch/pull/163961
cause: >-
  `Subset` gained a batched `__getitems__`, which the loader prefers and which reads straight from the wrapped
  dataset. A transform in a subclass's `__getitem__` therefore applies to `subset[i]` but not to batches. Later
  releases refuse such a subclass instead.
advice: >-
  Define `__getitems__` in the subclass too, or put the transform in a plain `Dataset` that wraps the subset.
expect:
  - when: {torch: ">=2.1,<2.11"}
    wrong: true
  - when: {torch: ">=2.11"}
    raises: NotImplementedError
    refusal: true
    message: overrides __getitem__ but not __getitems__
