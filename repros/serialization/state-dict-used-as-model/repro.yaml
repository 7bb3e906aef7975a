title: A dictionary, or the report from load_state_dict, is used as if it were a model or a tensor
nature: misuse
sources:
  - https://github.com/pytorch/vision/issues/1452
  - https://github.com/alexjfoote/reetoolbox/issues/1
  - https://github.com/amberwangyili/neurop/issues/1
cause: >-
  Code expects an object such as a model or a tensor, and has a dictionary or the report that `load_state_dict` returns.
  Usually it is a state dict or a checkpoint from `torch.load`, which holds the weights without the model. A batch or a
  model's output can be a dictionary too.
advice: >-
  Find where the object comes from; in a library, it is often an argument that you passed. For weights, build the model
  from its class, and call `model.load_state_dict(torch.load(path))` without assigning the result. In a plain `dict`,
  the weights may be under a key such as `state_dict`. Move a batch with `{key: value.to(device) for key, value in
  batch.items()}`.
also_raised_as:
  - "'collections.OrderedDict' object has no attribute 'to'"
  - "'collections.OrderedDict' object has no attribute 'cuda'"
  - "'collections.OrderedDict' object has no attribute 'train'"
  - "'collections.OrderedDict' object has no attribute 'parameters'"
  - "'collections.OrderedDict' object is not callable"
  - "'collections.OrderedDict' object has no attribute 'state_dict'"
  - "'collections.OrderedDict' object has no attribute 'load_state_dict'"
  - "'collections.OrderedDict' object has no attribute 'float'"
  - "'collections.OrderedDict' object has no attribute 'half'"
  - "'collections.OrderedDict' object has no attribute 'predict'"
  - "'dict' object has no attribute 'eval'"
  - "'dict' object has no attribute 'to'"
  - "'dict' object has no attribute 'cuda'"
  - "'dict' object has no attribute 'half'"
  - "'dict' object has no attribute 'state_dict'"
  - "'dict' object has no attribute 'load_state_dict'"
  - "'collections.OrderedDict' object has no attribute 'cpu'"
  - "'collections.OrderedDict' object has no attribute 'modules'"
  - "'collections.OrderedDict' object has no attribute 'named_parameters'"
  - "'_IncompatibleKeys' object has no attribute"
  - "'_IncompatibleKeys' object is not callable"
expect:
  - raises: AttributeError
    message: "'collections.OrderedDict' object has no attribute 'eval'"
