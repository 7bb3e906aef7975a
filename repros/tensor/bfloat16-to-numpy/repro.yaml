title: A bfloat16 tensor cannot become a NumPy array
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/110285
  - https://github.com/guillaume-be/rust-bert/issues/392
cause: >-
  NumPy has no bfloat16. The tensor usually has that type because its model was loaded in it, or ran under autocast.
advice: >-
  Convert the tensor to float32 before NumPy or a library gets it, which loses nothing:
  `tensor.detach().float().cpu().numpy()`. If a library makes the tensor itself, update it, or run the model in another
  precision.
requires: {modules: [numpy]}
expect:
  - raises: TypeError
    message: Got unsupported ScalarType BFloat16
