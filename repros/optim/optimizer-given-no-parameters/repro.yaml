title: An optimizer is given something other than a list of parameters
nature: misuse
sources:
  - https://github.com/lezcano/geotorch/issues/7
  - https://github.com/zju-bmi-lab/SpikingNeRF/issues/5
  - https://github.com/KaiyangZhou/Dassl.pytorch/issues/67
cause: >-
  An optimizer takes an iterable of tensors, or of dictionaries with `params`, and the message names what it found.
  `Module.parameters` means a list of generators, `tuple` comes from `named_parameters()` before 2.6, and `str` from
  looping over a dictionary. A tensor's type means that one was passed without a list.
advice: >-
  Find where the value of that type comes from. For one model, pass `model.parameters()`. For several models, write
  `[*a.parameters(), *b.parameters()]`, and for one tensor, `[tensor]`. Groups are a list of plain dictionaries, such as
  `[{"params": a.parameters(), "lr": 0.1}]`.
also_raised_as:
  - "params argument given to the optimizer should be an iterable of Tensors or dicts"
expect:
  - raises: TypeError
    message: "optimizer can only optimize Tensors"
