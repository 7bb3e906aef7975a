title: A transform is given a type of value that it does not take
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/146300
  - https://github.com/leVirve/lsun-room/issues/16
cause: >-
  `Resize`, the crops and the flips take a PIL image or a tensor, and the message names what they got. That is usually
  a NumPy array, as OpenCV gives. Before 0.8, torchvision did not take tensors here either.
advice: >-
  Pass a PIL image to the transform, or to the library that calls it. Convert an array with `Image.fromarray`, or by
  putting `ToPILImage` or `ToTensor` at the start of the pipeline. For a path, open the image, and for a dictionary or a
  list, pass the image inside it. If the message names a tensor, upgrade torchvision, or move `ToTensor` after this
  transform.
requires: {modules: [torchvision]}
expect:
  - when: {torch: "<1.13"}
    raises: TypeError
    message: "img should be PIL Image. Got"
  - when: {torch: ">=1.13"}
    raises: TypeError
    message: "Unexpected type <class 'numpy.ndarray'>"
