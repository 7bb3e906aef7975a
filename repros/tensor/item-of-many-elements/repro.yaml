title: A tensor that does not hold exactly one value is converted to a number
nature: misuse
sources:
  - https://github.com/zhaozhengChen/ReCAM/issues/4
  - https://github.com/andy-yun/pytorch-0.4-yolov3/issues/9
  - https://github.com/pytorch/vision/issues/4359
cause: >-
  `item()` gives one Python number, so the tensor must have one element. Code that was written for a batch of one fails
  on a larger batch. So does code for one GPU when `DataParallel` or a gather returns a value for each GPU.
advice: >-
  Print the tensor's shape. Use `tolist()` for all the values, or reduce them first, as in `loss.mean().item()`, and
  handle an empty tensor before the call. If the line is in a library, try a batch of one on one GPU, and the version
  that the project names.
expect:
  - when: {torch: "<2.0"}
    raises: ValueError
    message: only one element tensors can be converted to Python scalars
    known_by: [item]
  - raises: RuntimeError
    message: a Tensor with ... elements cannot be converted to Scalar
