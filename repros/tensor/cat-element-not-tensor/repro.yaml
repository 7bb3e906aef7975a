title: A list of tensors holds something that is no tensor
nature: misuse
sources:
  - https://github.com/DreamInvoker/GAIN/issues/12
  - https://github.com/sunsmarterjie/GOLD_NAS/issues/1
cause: >-
  Functions such as `torch.cat` and `torch.stack` do not convert their elements. The message gives the position and the
  type of the first that is no tensor. A tuple often comes from a layer that returns several things. A `str` is often a
  file's path that was never loaded, or a key from unpacking a dictionary or a model's output.
advice: >-
  Print that element, and follow it back to the step that made it. If it is a path, check that the file exists and can
  be read, or load it yourself. Convert numbers, lists and arrays with `torch.as_tensor`, and take the tensor out of a
  tuple or an output object. For `None`, look for a missing input or an earlier step that failed.
expect:
  - raises: TypeError
    message: "expected Tensor as element ... in argument ..., but got"
