title: An iterator is empty in a DataParallel replica, usually that of its parameters
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/40457
  - https://github.com/quynhneo/detm-arxiv/issues/3
cause: >-
  A `next(...)` found nothing in one of the copies that `DataParallel` makes for each GPU. It is usually
  `next(self.parameters())`, called to learn a device or dtype, as since torch 1.5 those copies list no parameters. The
  Trainer of Transformers turns to `DataParallel` by itself when it sees several GPUs and no launcher.
advice: >-
  Show the program one GPU with `CUDA_VISIBLE_DEVICES=0`, or use `DistributedDataParallel` under `torchrun`. To keep
  `DataParallel`, find the `next(...)` in the original traceback, and take the device or dtype from an input or a named
  weight instead.
requires: {gpu: true}
expect:
  - raises: StopIteration
    message: "Caught StopIteration in replica"
