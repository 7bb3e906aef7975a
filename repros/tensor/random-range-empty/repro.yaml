title: A random number is drawn from an empty range
nature: misuse
sources:
  - https://github.com/HuiZhang0812/DiffusionAD/issues/14
  - https://github.com/LongLong-Jing/PyTorch-UNet/issues/4
cause: >-
  The upper bound is not above the lower one, and the message gives both. For `randint` it is usually a length: 0 for a
  list of files or samples that is empty, or a negative number for data that is shorter than the window to cut from it.
advice: >-
  Find where the upper bound comes from. If it is a count of 0, check the data's path and any filter. If it is a length
  minus a window, use more data or a smaller window, and add 1, as `randint` excludes its upper bound. For `uniform_`,
  pass the lower bound first, or use `normal_` if the two are a mean and a deviation.
also_raised_as:
  - "uniform_ expects to return a [from, to) range"
expect:
  - raises: RuntimeError
    message: "random_ expects 'from' to be less than 'to'"
