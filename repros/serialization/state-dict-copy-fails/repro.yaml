title: A checkpoint's tensor cannot be copied into the model
nature: misuse
sources:
  - https://github.com/ahmetoner/whisper-asr-webservice/issues/326
cause: >-
  `load_state_dict` found the tensor by its name, and copying the values raised another error, which ends the same line.
  The file may well be the right one. For example, the GPU cannot run this build of torch or is out of memory, or one of
  the two tensors is sparse, quantized or on the `meta` device.
advice: >-
  Read the text after `an exception occurred`, and any earlier warning about the GPU. If CUDA has no kernel for the GPU,
  install a build of torch that supports it. Otherwise print the type, device and shape of both tensors, and convert the
  saved one, or build the model as it was when saved.
expect:
  - raises: RuntimeError
    message: While copying the parameter named
