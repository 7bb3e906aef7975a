title: A loss gets labels with more dimensions than its scores allow
nature: misuse
sources:
  - https://github.com/DeepRank/deeprank/issues/28
  - https://github.com/Vidhiwar/multimodule-ecg-classification/issues/4
cause: >-
  For scores of shape `[N, C]`, `CrossEntropyLoss` and `NLLLoss` want one class number for each sample, in shape `[N]`.
  These labels have more dimensions, as a column `[N, 1]` has. `CosineEmbeddingLoss` says the same of its target.
advice: >-
  Print the shapes of the scores and the labels, as either may be wrong. Use `labels.squeeze(1)` for a column, and
  `labels.argmax(dim=1)` for one-hot rows. If a sample can have several classes at once, use `BCEWithLogitsLoss` with
  float labels.
also_raised_as:
  - "multi-target not supported"
expect:
  - raises: RuntimeError
    message: 0D or 1D target tensor expected, multi-target not supported
