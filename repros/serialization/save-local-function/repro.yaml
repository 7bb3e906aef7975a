title: torch.save cannot store a lambda or a local function or class
nature: misuse
sources:
  - https://github.com/akamaster/pytorch_resnet_cifar10/issues/11
  - https://github.com/pytorch/pytorch/issues/1148
cause: >-
  What is being saved holds a function or class that was defined inside another function. `torch.save` stores those by a
  name that can be imported, and this one has none. The message says where it was defined; it is often a hook, an
  activation or a scheduler's lambda.
advice: >-
  Find which part of the checkpoint holds it. Leave that out, or save its `state_dict()` if it is a model, an optimizer
  or a scheduler. To save the object itself, remove its hooks first, and define its functions at the top level of a
  module.
known_by: [torch.save]
expect:
  - raises: AttributeError
    message: "Can't ... local object"
