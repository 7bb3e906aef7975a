title: A convolution gets an argument of the wrong type
nature: misuse
sources:
  - https://github.com/derronqi/yolov8-face/issues/11
  - https://github.com/polo5/LDEQ_RwR/issues/5
  - https://github.com/OSVAI/ODConv/issues/17
  - https://github.com/bingykang/Fewshot_Detection/issues/86
cause: >-
  The convolution's input, weights or settings have a type that it does not take. The list after `got` starts with the
  type of the input. If that is not `Tensor`, the layer was given something like an array, a list, a tuple or `None`. If
  it is, the stride, padding or dilation usually holds something other than integers, such as the float that `/` gives,
  or a `True` that was meant for `bias` and was passed by position. The message also marks arguments that are right,
  such as `Parameter`.
advice: >-
  Find the wrong type after `got`, and follow it back to what your own code passed, even through a library. Convert an
  array with `torch.from_numpy`, stack a list, and unpack a tuple that an earlier layer returned. If the input is a
  tensor, print the layer, compute its sizes with `//`, and pass `bias` by name.
also_raised_as:
  - "conv1d() received an invalid combination of arguments"
  - "conv3d() received an invalid combination of arguments"
  - "conv_transpose1d() received an invalid combination of arguments"
  - "conv_transpose2d() received an invalid combination of arguments"
  - "conv_transpose3d() received an invalid combination of arguments"
expect:
  - raises: TypeError
    message: "conv2d() received an invalid combination of arguments"
