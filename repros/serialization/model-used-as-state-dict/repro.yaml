title: load_state_dict gets something that is no dictionary of weights
nature: misuse
sources:
  - https://github.com/Acly/comfyui-inpaint-nodes/issues/100
  - https://github.com/NeuralNotW0rk/LoRAW/issues/9
cause: >-
  `load_state_dict` takes a dictionary of weights, and the message names what it got. `NoneType` means that no weights
  were loaded: the loader found no file or no such entry, and returned nothing. A model's class usually means that the
  file holds a whole model, or a TorchScript one. `str` means that the path itself was passed.
advice: >-
  Follow the argument back to where it was loaded. For `None`, look for an earlier warning, and check the file's path
  and that it is meant for this loader. For a path, pass `torch.load(path)`. For a model, use it as it is, or pass its
  `state_dict()`, with the parentheses.
requires: {torch: ">=1.12"}
expect:
  - raises: TypeError
    message: Expected state_dict to be dict-like
