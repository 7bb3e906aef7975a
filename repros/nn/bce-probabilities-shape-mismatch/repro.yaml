title: BCELoss gets targets of another shape than the probabilities
nature: misuse
sources:
  - https://github.com/carpedm20/DiscoGAN-pytorch/issues/16
  - https://github.com/nbertagnolli/pytorch-simple-gan/pull/3
cause: >-
  `BCELoss` pairs each probability with one target, so their shapes must be equal. Despite the word "deprecated", this
  is an error. Early releases only warned about `[N]` against `[N, 1]`, so old code often has that pair.
advice: >-
  Compare the shapes of the model's output and the labels. If they differ by a dimension of size 1, use `squeeze(1)` on
  the one or `unsqueeze(1)` on the other. If the sizes differ, check the number of classes, the size of the images, and
  that the labels are made for this batch, as the last one may be smaller.
also_raised_as:
  - "Target and input must have the same number of elements"
expect:
  - raises: ValueError
    message: that is different to the input size (...) is deprecated
