title: A checkpoint's tensor cannot be copied into the model
nature: misuse
sources:
  - https://github.com/ahmetoner/whisper-asr-webservice/issues/326
cause: >-
  `load_state_dict` found the entry by its name, and could not copy its values; the end of the same line says why. The
  file may well be the right one. For example, the GPU cannot run this build of torch or is out of memory, or the saved
  value is sparse, quantized, on the `meta` device, or no tensor at all.
advice: >-
  Read the end of that line, and any earlier warning about the GPU. If CUDA has no kernel for the GPU, install a build
  of torch that supports it. Otherwise print the type, device and shape of the saved value and of the model's, and
  convert the saved one, or build the model as it was when saved.
expect:
  - raises: RuntimeError
    message: While copying the parameter named
