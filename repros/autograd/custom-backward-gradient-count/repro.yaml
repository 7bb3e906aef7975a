title: A custom backward returns the wrong number of gradients
nature: misuse
sources:
  - https://github.com/jy0205/Pyramid-Flow/issues/242
  - https://github.com/huawei-noah/AdderNet/issues/21
cause: >-
  `backward` must return one value for each argument that `apply` was given, including those that are not tensors. Often
  `forward` gained an argument and `backward` did not.
advice: >-
  Find the Function that the message names. If it is yours, return `None` for each argument that needs no gradient, in
  the order of the arguments. If it is a library's, use a version that matches the code that calls it.
expect:
  - raises: RuntimeError
    message: "returned an incorrect number of gradients"
