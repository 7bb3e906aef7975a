title: A tensor with several values, or none, is used as a condition
nature: misuse
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/issues/501
  - https://github.com/imranparuk/speaker-recognition-3d-cnn/issues/2
cause: >-
  `if`, `and`, `or` and `not` need one truth value, and a tensor has one for each element. Often the tensor was passed
  where a number or a flag belongs. That happens when two packages disagree about a function's arguments, and in
  `nn.CrossEntropyLoss(logits, labels)`, which calls the constructor.
advice: >-
  See in the last frames whether that value was meant to be a tensor. If not, check the order of the caller's arguments,
  and use the package versions that it was written for; create a loss first, and then call it. If so, write `.any()`,
  `.all()`, `.numel() > 0` or `is not None`. Combine masks with `&` and `|`, and choose by element with `torch.where`.
also_raised_as:
  - "value of Tensor with no values is ambiguous"
expect:
  - raises: RuntimeError
    message: value of Tensor with more than one value is ambiguous
