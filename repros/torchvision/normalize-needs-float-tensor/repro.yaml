title: Normalize or a similar step does not get the kind of image tensor that it needs
nature: misuse
sources:
  - https://github.com/pytorch/vision/pull/3621
  - https://github.com/pytorch/vision/issues/5294
  - https://github.com/pytorch/vision/pull/1915
cause: >-
  The step got something that is no tensor, or a tensor of the wrong kind. `Normalize` and the detection models take
  only tensors of floats, and `RandomErasing` takes only tensors. `read_image` and `PILToTensor` give integers from 0 to
  255. A PIL image or an array means that `ToTensor` is missing, or comes too late. Old releases also say `not a torch
  image` of a batch.
advice: >-
  Print the type and the dtype of what reaches that step, or of the image that you gave a library. For a PIL image or an
  array, put `ToTensor` before the step, and give it one image at a time. For a tensor of integers, use
  `ConvertImageDtype(torch.float32)`, which also scales it from 0 to 1. A plain `.float()` does not scale, so the usual
  means would be wrong for it.
requires: {modules: [torchvision]}
also_raised_as:
  - "img should be Tensor Image. Got <class"
  - "tensor should be a torch tensor. Got <class"
  - "Expected input images to be of floating type (in range [0, 1])"
  - "tensor is not a torch image"
expect:
  - raises: TypeError
    message: "Input tensor should be a float tensor. Got"
