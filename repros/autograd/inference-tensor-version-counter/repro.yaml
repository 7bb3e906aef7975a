title: A tensor made in inference mode is used by code that needs its version counter
nature: misuse
sources:
  - https://github.com/intel/auto-round/pull/1502
  - https://github.com/pytorch/pytorch/issues/101151
cause: >-
  A tensor that was made under `torch.inference_mode()` does not count its changes, and something tried to read or set
  that count. Usually a model was loaded in that mode and then moved or converted outside it. Compiled models, quantized
  tensor classes and DirectML also fail in that mode in some releases, though the calling code is right.
advice: >-
  Use `torch.no_grad()` in place of inference mode, or load the model outside it, under `torch.inference_mode(False)` if
  need be. If the model is compiled or quantized, upgrade torch and the quantization library, or turn that off. In
  somebody else's application, restart it, and update the plug-in that loads the model.
also_raised_as:
  - "Cannot set version_counter for inference tensor"
expect:
  - raises: RuntimeError
    message: Inference tensors do not track version counter
