title: A parameter is in more than one of an optimizer's groups
nature: misuse
sources:
  - https://github.com/TreB1eN/InsightFace_Pytorch/issues/169
  - https://github.com/pytorch/pytorch/issues/40967
cause: >-
  Each parameter takes its settings from one group. Two groups overlap if one holds the whole model and another a part
  of it, if two filters match the same name, or if layers share a weight.
advice: >-
  Find the code or the settings that build the groups, and leave out of later groups whatever has an `id()` that is
  already taken. Or build them in one pass over `model.named_parameters()`, which gives each shared weight once.
expect:
  - raises: ValueError
    message: "some parameters appear in more than one parameter group"
