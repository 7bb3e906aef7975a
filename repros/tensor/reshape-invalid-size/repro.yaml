title: A tensor is reshaped to a shape that does not fit its number of elements
nature: misuse
sources:
  - https://github.com/gsp-27/pytorch_Squeezenet/issues/4
  - https://github.com/ctallec/world-models/issues/25
cause: >-
  `view`, `reshape` and `unflatten` keep every element, so the sizes in brackets must multiply to the count at the end
  of the message. In your own code, usually a fixed batch size or feature count no longer fits the input. In a library,
  usually the input has a size that the model does not support, or the weights, the class or token count, or the script
  belong to another model. While weights are loaded, it can also mean a damaged file.
advice: >-
  Divide the count by the sizes in brackets, to see which of them is off. In your own code, take sizes from the tensor,
  as in `x.flatten(1)`, and remember that a last batch or a GPU's share is smaller. In a library or an application, try
  the default input size, and check that the model, its configuration and the package versions belong together. If it
  fails while loading, update the loader, and download the file again.
also_raised_as:
  - "don't multiply up to the size of dim"
expect:
  - raises: RuntimeError
    message: is invalid for input of size
