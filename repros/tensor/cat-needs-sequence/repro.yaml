title: A function such as torch.cat or torch.stack gets something other than a list or tuple of tensors
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/10182
  - https://github.com/lanwuwei/SPM_toolkit/issues/4
cause: >-
  These functions take their tensors as one list or tuple. They do not accept a generator, a deque, a single tensor,
  None, or a list of other things.
advice: >-
  Read in the message what the function got, and trace that value back, also to what you passed to a library. Write
  `torch.stack([a, b])`, and wrap any other iterable of tensors in `list()`. If the value is one tensor, it may have
  been joined already, so that the call can go.
expect:
  - raises: TypeError
    message: "must be tuple of Tensors"
