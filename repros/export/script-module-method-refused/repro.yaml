title: A TorchScript module refuses a method of ordinary modules
nature: misuse
sources:
  - https://github.com/rkhamilton/vqgan-clip-generator/issues/71
cause: >-
  The model is a TorchScript module, as `torch.jit.load` and `torch.jit.script` return, and such a module refuses the
  method that the message names. Usual examples are `requires_grad_` on a CLIP that was loaded as TorchScript, and the
  hooks that summary and Grad-CAM tools register.
advice: >-
  Use the ordinary Python model if there is one, as with `clip.load(name, jit=False)`; hooks on its layers need that.
  In place of `model.requires_grad_(False)`, call that method on each of `model.parameters()`, as the workaround does.
requires: {torch: "<2.16"}
expect:
  - raises: RuntimeError
    message: "is not supported on ScriptModules"
