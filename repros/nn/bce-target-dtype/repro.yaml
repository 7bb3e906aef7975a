title: An operation, usually a loss, gets tensors of different dtypes
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/45373
  - https://github.com/Natsu6767/InfoGAN-PyTorch/pull/8
cause: >-
  Some operations, among them `BCELoss`, need all their tensors in one dtype and do not promote them. Labels are often
  int64 (Long) because they were written as integers, or float64 (Double) because they came from NumPy or pandas.
advice: >-
  Convert the tensor whose dtype was found to the one that is expected, as in `labels.to(predicted.dtype)`. If the error
  comes in `backward()`, look at the arguments of the loss, such as `MSELoss`, whose forward pass let them through. A
  classifier that is set up with only one label may be trained as a regression, which needs floats, so check the number
  of labels.
also_raised_as:
  - "Found dtype ... but expected Double"
  - "Found dtype ... but expected Half"
  - "Found dtype ... but expected BFloat16"
expect:
  - raises: RuntimeError
    message: "Found dtype ... but expected Float"
