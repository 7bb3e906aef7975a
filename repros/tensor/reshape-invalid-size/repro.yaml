title: A hard-coded shape does not fit the number of elements
nature: misuse
sources:
  - https://github.com/gsp-27/pytorch_Squeezenet/issues/4
  - https://github.com/ctallec/world-models/issues/25
cause: >-
  `view` and `reshape` keep every element, so the new sizes must multiply to the old count. For instance, a batch size
  written into the shape fails on the last batch, which is shorter, and a fixed feature count fails when the image
  size changes.
advice: >-
  Take sizes from the tensor: `x.flatten(1)` or `x.view(x.size(0), -1)`. If it fails on the first batch, print `x.shape`
  and correct the input size or the constant. Avoid `view(-1, features)` with a guessed count, which can succeed and
  change the batch size.
expect:
  - raises: RuntimeError
    message: is invalid for input of size
