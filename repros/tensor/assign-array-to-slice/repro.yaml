title: A value that is neither a tensor nor a Python number is assigned to part of a tensor
nature: misuse
sources:
  - https://github.com/SkyworkAI/Skywork-OR1/issues/42
  - https://github.com/pytorch/pytorch/issues/40908
cause: >-
  `tensor[index] = value` takes a tensor or a Python number, and converts little else. The message names the type that
  it got.
advice: >-
  Find the value, which may be one that you gave a library, and convert it with `torch.as_tensor(value,
  dtype=tensor.dtype, device=tensor.device)`. For `None` or a string, mend the step that should have given a number.
expect:
  - raises: TypeError
    message: "can't assign a ... to a torch."
