title: The output of a custom Function or a backward hook is changed in place
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/61519
  - https://github.com/f-dangel/singd/issues/56
  - https://github.com/shap/shap/issues/3565
cause: >-
  A custom `Function` returned a view, and changing that in place would bypass the function's `backward`, so it is
  refused. The message names the function. It may be a library's, or `BackwardHookFunction`, through which a full
  backward hook, as SHAP and Grad-CAM tools register, passes a layer's tensors.
advice: >-
  Find the in-place operation in the last frames, or earlier if the message says that the base was modified. Write `out
  = out + x` for `out += x`, set `inplace=False` on an activation, or `clone()` the tensor before changing it. If all
  that code is a library's, update it.
also_raised_as:
  - "BackwardHookFunctionBackward is a view and is being modified"
expect:
  - raises: RuntimeError
    message: "This view was created inside a custom Function"
