title: BatchNorm gets only one value per channel in training mode
nature: misuse
sources:
  - https://github.com/fastai/fastai/issues/1352
  - https://github.com/yassouali/pytorch-segmentation/issues/8
cause: >-
  In training, BatchNorm takes each channel's mean and variance from the batch, and one value has no variance. The shape
  in the message is that of a single sample whose features are flat or have shrunk to 1x1. Usually the batch size is 1,
  the last batch has one sample left, or the model is used for inference without `eval()`. `GroupNorm` says the same of
  a single sample with one value in each group.
advice: >-
  Give the training loader `drop_last=True`, and keep at least two samples on each GPU. For inference, call
  `model.eval()`. To train with batches of one, use `GroupNorm` or `LayerNorm`, or keep the BatchNorm layers in eval
  mode.
expect:
  - raises: ValueError
    message: Expected more than 1 value per channel when training
