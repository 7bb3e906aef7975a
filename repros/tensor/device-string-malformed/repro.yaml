title: A device's name is not of the form type:number
nature: misuse
sources:
  - https://github.com/samsledje/ConPLex/issues/34
  - https://github.com/cvg/nice-slam/issues/90
  - https://github.com/AshwinRJ/Federated-Learning-PyTorch/issues/28
cause: >-
  A device is a type, with at most a colon and one number that is not negative. The message shows what was given, such
  as a bare `0`, a list such as `cuda:0,1`, a space, or a doubled prefix. `cuda:-1` and `cuda:None` come from code that
  puts in the number of a CPU tensor's device, or a rank that was never set.
advice: >-
  Find where the quoted text comes from, as it may be another argument in the device's place. Write `cuda:0`, `cuda` or
  `cpu`, and check which form the program's option wants. Pass `tensor.device` itself, and do not build a name from
  `get_device()`. Choose several GPUs with `CUDA_VISIBLE_DEVICES`.
expect:
  - raises: RuntimeError
    message: "Invalid device string"
