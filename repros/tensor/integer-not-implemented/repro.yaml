title: An operator that needs floats gets an integer tensor
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/40388
  - https://github.com/rasbt/machine-learning-book/issues/144
cause: >-
  The operator in quotes has no kernel for that integer type on this device. Long is int64, which Python integers and
  `argmax` give, and which softmax and cross-entropy cannot take as scores. Byte and Char are uint8 and int8, as in an
  image that was never converted, or in quantized weights.
advice: >-
  Convert the failing operator's input with `.float()`. If it is a loss, pass the model's scores first and the labels
  second, and apply neither `argmax` nor `.long()` to the scores. If it is a quantized weight, do not cast it: load it
  with code that supports its format, or use an unquantized model.
also_raised_as:
  - "softmax\" not implemented for 'Int'"
  - "softmax_lastdim_kernel_impl\" not implemented for 'Int'"
  - "\"addmm_cuda\" not implemented for 'Int'"
  - "\"baddbmm_cuda\" not implemented for 'Int'"
  - "not implemented for 'Byte'"
  - "not implemented for 'Char'"
  - "not implemented for 'torch.LongTensor'"
  - "\"check_uniform_bounds\" not implemented for 'Int'"
expect:
  - when: {torch: "<2.8"}
    raises: RuntimeError
    message: not implemented for 'Long'
  - raises: NotImplementedError
    message: not implemented for 'Long'
