title: A tensor's data is replaced by a tensor of another kind
nature: misuse
sources:
  - https://github.com/Meituan-AutoML/Lenna/issues/14
  - https://github.com/comfyanonymous/ComfyUI_bitsandbytes_NF4/issues/49
cause: >-
  Setting a tensor's `data`, as `model.to()` also does, needs the old and the new tensor to be of the same kind. It
  fails if only one is on the `meta` device, as weights are that were offloaded or never loaded. It also fails if only
  one is sparse, or of a special class such as a quantized one.
advice: >-
  Print the type and the device of both. In your own code, assign a new `nn.Parameter` to the module, in place of
  setting `data`. If a library does it, update that, or load the model without offloading or quantization.
expect:
  - raises: RuntimeError
    message: "`variable` and `tensor` have incompatible tensor type"
