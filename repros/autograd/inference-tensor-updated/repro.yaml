title: A tensor made in inference mode is changed in place outside it
nature: misuse
sources:
  - https://github.com/mrdbourke/pytorch-deep-learning/issues/397
cause: >-
  A tensor that was made under `torch.inference_mode()` is read-only outside it, and cannot be made to require gradients
  there. That holds for results, and for weights or caches that were created there. The mode applies to one thread, so
  another thread is outside it too.
advice: >-
  Change a `clone()` of the tensor, write `x = x * 2` in place of `x *= 2`, or move the change into the block. If you
  control the block, `torch.no_grad()` has no such limit. In somebody else's application, update the package or
  plug-in that the last frames show.
also_raised_as:
  - "Setting requires_grad=True on inference tensor outside InferenceMode"
expect:
  - raises: RuntimeError
    message: Inplace update to inference tensor outside InferenceMode is not allowed
