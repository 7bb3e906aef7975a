title: MultiheadAttention without biases fails in eval mode
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/88669
cause: >-
  In eval mode, batch-first self-attention checks whether it can take the fast path that 1.12 added. That check asks
  every weight and bias for its device, and with `bias=False` the biases are None.
advice: >-
  Upgrade to 1.13.1, or leave `batch_first` off and transpose the input and output, which avoids the check.
known_by: [nn/modules/activation.py]
expect:
  - when: {torch: ">=1.12,<1.13.1"}
    raises: AttributeError
    message: "'NoneType' object has no attribute 'is_cuda'"
