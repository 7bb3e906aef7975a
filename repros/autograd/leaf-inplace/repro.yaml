title: A parameter or another leaf tensor is changed in place while gradients are recorded
nature: misuse
sources:
  - https://github.com/BaiTheBest/SparseLLM/issues/13
  - https://github.com/PingoLH/FCHarDNet/issues/61
cause: >-
  A leaf is a tensor that autograd did not compute, such as a parameter, and gradients are collected for it. Recording
  an in-place operation would turn it into a computed tensor, so that is refused, for its slices too.
advice: >-
  Find the in-place operation in the last frames, such as `+=`, an assignment to a slice or a method that ends in an
  underscore. Put updates and initialization under `with torch.no_grad():`. If the change belongs to the forward pass,
  work on a `clone()` or write it out of place. Code that works on a GPU can fail in this way on the CPU, where
  `.to(device)` makes no copy.
also_raised_as:
  - "a leaf Variable that requires grad has been used in an in-place operation"
expect:
  - raises: RuntimeError
    message: leaf Variable that requires grad is being used in an in-place operation
