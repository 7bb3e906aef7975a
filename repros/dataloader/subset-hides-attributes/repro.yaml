title: A Subset of a dataset is asked for an attribute that it lacks
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/97944
  - https://github.com/haochenglouis/cores/issues/1
cause: >-
  A `Subset`, as `random_split` returns, holds only the original dataset and a list of indices. It does not pass on that
  dataset's `classes`, `targets` or methods.
advice: >-
  Read the attribute from `subset.dataset`, or, if a library reads it, pass the kind of object that it expects. The
  attribute describes the whole dataset, so pick per-sample values such as `targets` by `subset.indices`. All splits
  share that dataset, and with it any transform that you set.
expect:
  - when: {torch: "<1.11"}
    raises: AttributeError
    origin: {file: torch/utils/data/dataset.py, function: __getattr__, source: "raise AttributeError"}
    known_by: [torch/utils/data/dataset.py]
  - when: {torch: ">=1.11"}
    raises: AttributeError
    message: "'Subset' object has no attribute"
