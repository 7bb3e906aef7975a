title: BCELoss is refused under autocast on a GPU
nature: misuse
sources:
  - https://github.com/Megvii-BaseDetection/YOLOX/issues/336
  - https://github.com/Lightning-AI/pytorch-lightning/issues/13871
cause: >-
  The gradient of binary cross entropy on probabilities can be too large for float16, so CUDA's autocast refuses the
  function, whatever the type of its inputs.
advice: >-
  Compute this loss on `float()` tensors inside `torch.autocast("cuda", enabled=False)`, or turn mixed precision off if
  the call is a library's. In your own model, it is better to remove the last sigmoid and use `BCEWithLogitsLoss`.
requires: {gpu: true}
expect:
  - raises: RuntimeError
    message: "torch.nn.BCELoss are unsafe to autocast"
