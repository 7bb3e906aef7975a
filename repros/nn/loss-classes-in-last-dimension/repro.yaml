title: Cross-entropy gets labels whose shape does not fit the scores
nature: misuse
sources:
  - https://github.com/markhliu/DGAI/issues/7
  - https://github.com/sgrvinod/a-PyTorch-Tutorial-to-Image-Captioning/issues/195
cause: >-
  The labels do not have the shape of the scores without dimension 1, which the loss takes for the classes. So scores of
  `[N, C, L]` need labels of `[N, L]`. Sequence models usually give `[N, L, C]`, with the classes last. If the labels
  are `[N]`, the scores have a dimension too many.
advice: >-
  Print both shapes; if a model computes the loss, check the labels that you give it. For one label per token, move the
  classes with `logits.transpose(1, 2)`, and check that both have the same length. For one label per sequence, reduce
  the scores to `[N, C]` by pooling or by taking the last step.
also_raised_as:
  - "ValueError: Expected target size (...), got torch.Size("
expect:
  - raises: RuntimeError
    message: "Expected target size [...], got ["
