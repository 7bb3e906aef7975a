title: masks_to_boxes fails on a mask with no pixels set
nature: bug
sources:
  - https://github.com/pytorch/vision/issues/9346
  - https://github.com/pytorch/vision/pull/9357
cause: >-
  `masks_to_boxes` took the minimum and maximum of each mask's nonzero coordinates. A mask that is all zeros, as after
  a crop that misses the object, has none, and the reduction raises. Newer torchvision returns a box of zeros for it.
advice: >-
  Upgrade torchvision, or compute boxes only for the masks that have a pixel set.
requires: {modules: [torchvision]}
known_by: [masks_to_boxes]
expect:
  - when: {torch: "<2.11"}
    raises: RuntimeError
    message: "min(): Expected reduction dim to be specified for input.numel() == 0"
