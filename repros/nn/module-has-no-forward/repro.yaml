title: A module that has no forward method is called
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/55459
  - https://github.com/chenziwenhaoshuai/Vision-KAN/pull/6
cause: >-
  Calling a module runs its `forward`, and this one's class has none. `ModuleList` and `ModuleDict` only hold layers. In
  a class of your own, the method may be misspelt or wrongly indented.
advice: >-
  Find which module is called, and check that it is the one that you meant to call or pass. Loop over a `ModuleList`, or
  use `nn.Sequential`. In your own class, define `forward` at the level of `__init__`. If the code calls a part of a
  library's model, that part may have changed, so install the version that the code was written for.
requires: {torch: ">=1.12"}
also_raised_as:
  - "_forward_unimplemented() got an unexpected keyword argument"
expect:
  - raises: NotImplementedError
    message: is missing the required "forward" function
