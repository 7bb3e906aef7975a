title: A class label is outside the range of the model's outputs
nature: misuse
sources:
  - https://github.com/milesial/Pytorch-UNet/issues/291
  - https://github.com/EricFillion/happy-transformer/issues/248
  - https://github.com/milesial/Pytorch-UNet/issues/408
cause: >-
  With C outputs, cross-entropy accepts the labels 0 to C - 1, and `ignore_index`. Labels counted from one, a last layer
  with too few outputs, and masks that hold grey levels all break that rule.
advice: >-
  Compare `labels.unique()` with `logits.shape[1]`. Map the labels to 0 to C - 1, or give the last layer one output for
  each class, which in a framework is the setting for the number of classes; two classes need two. If a value such as
  255 or -1 means unlabelled, pass it as `ignore_index`.
also_raised_as:
  - "Assertion `cur_target >= 0 && cur_target < n_classes' failed. at ...THNN/generic"
expect:
  - raises: IndexError
    message: Target ... is out of bounds.
