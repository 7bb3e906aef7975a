title: Binary cross-entropy gets targets of another shape than the logits
nature: misuse
sources:
  - https://github.com/milesial/Pytorch-UNet/issues/244
  - https://github.com/pochih/FCN-pytorch/issues/15
cause: >-
  `BCEWithLogitsLoss` pairs each logit with one target, and does not broadcast. For instance, a layer with one output
  gives `[N, 1]`, while the labels are usually `[N]`.
advice: >-
  Compare the two shapes in the message. For an extra dimension of size 1, use `logits.squeeze(1)` or
  `labels.unsqueeze(1)`. If each label is one class index, use `CrossEntropyLoss`, which Transformers picks only for
  integer labels. Load segmentation masks with one channel, and not as RGB.
expect:
  - raises: ValueError
    message: Target size (...) must be the same as input size
