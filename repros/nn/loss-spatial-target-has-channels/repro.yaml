title: Cross-entropy gets scores with four dimensions, and a target that does not have three
nature: misuse
sources:
  - https://github.com/PacktPublishing/Modern-Computer-Vision-with-PyTorch/issues/79
cause: >-
  The loss takes these scores for `[N, C, H, W]`, so it wants a target with one class number for each pixel, in shape
  `[N, H, W]`. Masks often have a further dimension, because they were read as RGB or went through `ToTensor`.
advice: >-
  Print the shapes of the scores and the target, or of the labels that you give the model. Remove a single channel with
  `squeeze(1)`, use `argmax` on one-hot masks, and map colours to class numbers. If the target is `[N]`, the task is
  classification, so pool and flatten the scores to `[N, C]`.
expect:
  - raises: RuntimeError
    message: only batches of spatial targets supported (3D tensors)
