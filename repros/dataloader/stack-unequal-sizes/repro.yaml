title: Samples of different shapes cannot be stacked into a batch
nature: misuse
sources:
  - https://github.com/milesial/Pytorch-UNet/issues/285
  - https://github.com/abhishekkrthakur/captcha-recognition-pytorch/issues/1
cause: >-
  `torch.stack` needs identical shapes, and the message gives the first two that differ. A DataLoader's default
  `collate_fn` calls it to join the samples. The entries are then positions in the batch, and not in the dataset.
advice: >-
  Pad sequences in a `collate_fn` with `pad_sequence`. Resize or crop images to one height and width, noting that
  `Resize(224)` fixes only the shorter side, and convert them all to RGB. Return targets that vary in number, such as
  boxes, as a list from your `collate_fn`.
expect:
  - raises: RuntimeError
    message: stack expects each tensor to be equal size
