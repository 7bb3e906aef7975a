title: ToTensor or ToPILImage is given something that it does not convert
nature: misuse
sources:
  - https://github.com/tomguluson92/PRNet_PyTorch/issues/11
  - https://github.com/pytorch/pytorch/issues/65324
cause: >-
  `ToTensor` converts a PIL image or a NumPy array, and `ToPILImage` a tensor or an array. The message names what it
  got instead. If that is the type that it would return, the image was read as one, or was converted twice.
advice: >-
  Trace the value back to the dataset or the call that passed it. If the image has the wanted type already, leave the
  conversion out; `ConvertImageDtype(torch.float32)` scales a tensor of integers from 0 to 1. For a path, open the image
  first. For a dictionary or a list, pass the image inside it. `None` usually means that the file could not be read.
requires: {modules: [torchvision]}
also_raised_as:
  - "pic should be Tensor or ndarray"
expect:
  - raises: TypeError
    message: pic should be PIL Image or ndarray
