title: A model looks for its parameters in a DataParallel replica, which lists none
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/40457
  - https://github.com/quynhneo/detm-arxiv/issues/3
cause: >-
  Since torch 1.5, `parameters()` is empty in the copies that `DataParallel` makes for each GPU. Code that calls
  `next(self.parameters())` during `forward`, usually to learn its device or dtype, then raises `StopIteration`. The
  Trainer of Transformers turns to `DataParallel` by itself when it sees several GPUs and no launcher.
advice: >-
  Find the `next(...)` in the original traceback, and take the device or dtype from an input or a named weight instead.
  To leave the code as it is, show it one GPU with `CUDA_VISIBLE_DEVICES=0`, or use `DistributedDataParallel` under
  `torchrun`.
requires: {gpu: true}
expect:
  - raises: StopIteration
    message: "Caught StopIteration in replica"
