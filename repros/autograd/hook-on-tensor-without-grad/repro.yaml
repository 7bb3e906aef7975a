title: A gradient hook is put on a tensor that needs no gradient
nature: misuse
sources:
  - https://github.com/frgfm/torch-cam/issues/217
  - https://github.com/awslabs/sagemaker-debugger/issues/184
cause: >-
  `register_hook` waits for a gradient, and this tensor will get none. Usually the model runs under `no_grad` or
  `inference_mode`, or the parameter is frozen. Tools such as Grad-CAM register such hooks in every forward pass.
advice: >-
  If you need the gradient, run that pass with gradients on, and unfreeze the layer or call `requires_grad_()` on the
  input. Otherwise remove the tool's hooks, or register only `if tensor.requires_grad`.
expect:
  - raises: RuntimeError
    message: "cannot register a hook on a tensor that doesn't require gradient"
