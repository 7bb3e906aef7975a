title: An operation needs int64 (Long), as for class labels, and gets another dtype
nature: misuse
sources:
  - https://github.com/jfzhang95/pytorch-video-recognition/issues/71
  - https://github.com/burlachenkok/flpytorch/pull/14
cause: >-
  An operation expected an int64 tensor, and got another dtype. `CrossEntropyLoss`, `NLLLoss` and `one_hot` use class
  labels as indices, and refuse float or int32 ones. `torch.Tensor(...)` makes float32 even from integers, and labels
  from NumPy are often int32 on Windows. Other operations say the same of their indices, or when one operand is int64
  and the other is not.
advice: >-
  Find the failing call in the last frames, and print the dtypes of its arguments. For labels or indices, pass
  `labels.long()`; soft labels stay float, and need the same shape as the logits. If the call is a layer or a matrix
  product, it is the reverse: the integer input needs `.float()`.
also_raised_as:
  - "Expected object of scalar type Long but got scalar type ... for argument ... 'target'"
  - "Expected object of type torch...LongTensor but found type ... for argument ... 'target'"
  - "nll_loss_forward_reduce_cuda_kernel...index not implemented for"
  - "one_hot is only applicable to index tensor"
expect:
  - when: {torch: "<2.12"}
    raises: RuntimeError
    message: "expected scalar type Long but found"
  - when: {torch: ">=2.12"}
    raises: RuntimeError
    message: "expected target dtype to be Long or Byte"
