title: torch.load with weights_only refuses a file, usually one that holds more than weights
nature: breaking-change
sources:
  - https://github.com/mlcommons/mlperf-automations/issues/465
  - https://github.com/sktime/pytorch-forecasting/issues/1998
cause: >-
  With `weights_only=True`, `torch.load` rebuilds only tensors, plain values and a short list of allowed classes. That
  is the default since 2.6, and on older releases some libraries pass it. A checkpoint that holds any other object, such
  as a whole model, a NumPy value or the settings of the training run, is refused, and so is a file that is no
  checkpoint.
advice: >-
  Read the end of the message: if it names no class, check first that the file is a checkpoint at all. If a library
  makes the call, update it, or use a safetensors version of the file. For a file that you trust, pass
  `weights_only=False`, which lets it run any code. From 2.5, you can instead allow just the named class with
  `torch.serialization.safe_globals`.
# Its traceback is that of checkpoint-invalid-load-key, which is told apart by more of the message.
known_by: []
also_raised_as:
  - "WeightsUnpickler error: Unsupported global"
  - "was not an allowed global by default"
also_warned_as:
  - "Check the documentation of torch.load to learn more about types accepted by default with weights_only"
look_alikes:
  - "WeightsUnpickler error: Unsupported class"  # weights-only-passed-on-old-release
expect:
  - when: {torch: ">=2.6"}
    raises: UnpicklingError
    message: "Weights only load failed"
