title: Tensors of different shapes cannot be stacked
nature: misuse
sources:
  - https://github.com/milesial/Pytorch-UNet/issues/285
  - https://github.com/abhishekkrthakur/captcha-recognition-pytorch/issues/1
cause: >-
  `torch.stack` needs identical shapes, and the message gives the first two that differ, with their positions in the
  list. If the frames show `collate`, they are samples that a DataLoader joins into a batch. Otherwise the program
  stacks them itself, as with images, features of several layers, or values from several processes.
advice: >-
  Compare the two shapes, and see in the frames who stacks them. For samples, pad sequences in a `collate_fn`, give
  images one height, width and number of channels (`Resize(224)` fixes only the shorter side), and keep boxes in a list.
  For shapes such as `[1]` and `[]`, `reshape` all to one of them. Inside a model or trainer, check that the script, the
  model's configuration and any parallel settings belong together.
expect:
  - raises: RuntimeError
    message: stack expects each tensor to be equal size
