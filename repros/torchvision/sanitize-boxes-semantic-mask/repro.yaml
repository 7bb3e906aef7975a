title: SanitizeBoundingBoxes fails on a sample with a semantic mask
nature: bug
sources:
  - https://github.com/pytorch/vision/issues/9248
  - https://github.com/pytorch/vision/pull/9256
cause: >-
  The transform took every `Mask` for a stack with one layer for each box, and indexed it with its flags of valid
  boxes. A semantic mask has image rows in that dimension, so the shapes disagree. Newer torchvision passes such a
  mask through.
advice: >-
  Upgrade torchvision, or keep the semantic mask out of the sample while this transform runs.
requires: {torch: ">=2.1", modules: [torchvision]}
known_by: [SanitizeBoundingBoxes, transforms/v2/_misc.py]
expect:
  - when: {torch: "<2.10"}
    raises: IndexError
    message: The shape of the mask [...] at index 0 does not match the shape of the indexed tensor
