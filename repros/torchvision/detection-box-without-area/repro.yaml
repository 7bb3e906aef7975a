title: A detection model is given boxes of the wrong shape, or with no width or height
nature: misuse
sources:
  - https://github.com/pytorch/vision/issues/2740
  - https://github.com/alankbi/detecto/issues/63
cause: >-
  torchvision's detection models take each image's boxes as a tensor of shape (N, 4), with rows `[x1, y1, x2, y2]`, `x2
  > x1` and `y2 > y1`. A wrong shape usually comes from an image without objects, or from a batch dimension. A box
  without area usually comes from COCO's or YOLO's format, which ends in a width and a height, or from cropping or
  rounding. The message shows it after the model's resizing.
advice: >-
  Print the boxes of the failing sample. Give them their shape with `reshape(-1, 4)`, which also suits an image without
  objects, and convert their format with `torchvision.ops.box_convert`. After augmenting, drop flat boxes together with
  their labels.
requires: {modules: [torchvision]}
also_raised_as:
  - "Expected target boxes to be a tensor of shape [N, 4]"
expect:
  - when: {torch: "<1.12"}
    raises: ValueError
    message: "All bounding boxes should have positive height and width"
  - raises: AssertionError
    message: "All bounding boxes should have positive height and width"
