title: A tensor or array has more or fewer dimensions than the line unpacks
nature: misuse
sources:
  - https://github.com/kyegomez/MambaFormer/issues/10
  - https://github.com/WongKinYiu/yolov9/issues/417
cause: >-
  The line gives a name to each dimension of a shape, and the number of names, which the message calls `expected`, is
  not the number of dimensions. Usually a batch, channel or time dimension is missing or extra, as with a single sample,
  a grey image, or a video given to an image model. It can also be the wrong value, such as another output of the model.
advice: >-
  Print the shape, and compare it with the names on the failing line. Add a missing dimension with `x[None]`, or remove
  a surplus one of size 1 with `squeeze(dim)`. If the line is in a library, check that the input, the model and the
  script belong together, and that its version is the one asked for.
also_raised_as:
  - ".shape ValueError: not enough values to unpack"
  - ".shape ValueError: too many values to unpack"
  - ".size() ValueError: not enough values to unpack"
  - ".size() ValueError: too many values to unpack"
look_alikes:
  - "size ValueError"  # No call of size(), but a setting or a PIL image's size.
  - "size ^"
expect:
  - raises: ValueError
    message: "not enough values to unpack (expected 4, got 3)"
    known_by: [image.shape]
