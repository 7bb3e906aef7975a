title: A torch before 2.6 is told to load weights only, and the file holds more
nature: misuse
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/2963
  - https://github.com/flowtyone/ComfyUI-Flowty-LDSR/issues/17
cause: >-
  Usually the calling code passes `weights_only=True`, as ComfyUI, Diffusers and Transformers do for safety, so only
  tensors and plain values are rebuilt. The file holds another object, which the message names, such as a callback, a
  NumPy value or the settings of the training run. These words come from a torch before 2.6, or from an early nightly
  of 2.6, which already had that default.
advice: >-
  Check that the file is meant for this loader, and prefer a safetensors version of it. If you trust the file, load it
  with `weights_only=False`, which lets it run any code, and save only its weights to a new file. From 2.4, you can
  instead allow the named class with `torch.serialization.add_safe_globals`.
# From 2.6 the argument is the default, which is weights-only-load-failed.
requires: {torch: ">=1.13,<2.6"}
look_alikes:
  - "Unsupported class _codecs.encode"  # load-weights-only-bytes
expect:
  - when: {torch: "<2.4"}
    raises: UnpicklingError
    message: "WeightsUnpickler error: Unsupported class"
  - raises: UnpicklingError
    message: "(1) Re-running `torch.load` with `weights_only` set to `False`"
