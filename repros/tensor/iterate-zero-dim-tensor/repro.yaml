title: A loop runs over a tensor that holds a single number
nature: misuse
sources:
  - https://github.com/pytorch/examples/issues/396
  - https://github.com/Cadene/skip-thoughts.torch/issues/4
  - https://github.com/XPixelGroup/ClassSR/issues/9
cause: >-
  A tensor without dimensions cannot be looped over or unpacked. It often comes from `squeeze()` on a batch of one, so
  that only the last batch fails. A function may also have returned one loss where its caller unpacks several values.
  In old language models, `repackage_hidden` no longer recognises a tensor, and loops over it down to single numbers.
advice: >-
  Find the step that gave a single number. Give `squeeze` the dimension to remove, or use `reshape(-1)`. If the line
  unpacks a result, check what the function returns. In `repackage_hidden`, test `isinstance(h, torch.Tensor)` and
  return `h.detach()`.
expect:
  - raises: TypeError
    message: "iteration over a 0-d tensor"
