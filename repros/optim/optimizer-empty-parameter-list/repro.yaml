title: An optimizer gets no parameters
nature: misuse
sources:
  - https://github.com/lxztju/pytorch_classification/issues/13
  - https://github.com/YanaiEliyahu/AdasOptimizer/issues/2
  - https://github.com/pytorch/pytorch/issues/50402
cause: >-
  The optimizer was given nothing to train. In a training tool, usually the settings freeze every part, or the adapter's
  target layers match none in this model. In your own code, layers in a plain list or dictionary, and plain tensors, do
  not count as a model's parameters, and a generator such as `parameters()` is empty after its first use.
advice: >-
  Count the trainable parameters just before the optimizer is made, or read the count in the log. In a tool, check that
  some part is set to be trained, with a learning rate above 0, and that the type of adapter suits the model. In your
  own code, keep layers in `nn.ModuleList` and tensors in `nn.Parameter`, created in `__init__`, and turn a generator
  into a list if it is read twice.
expect:
  - raises: ValueError
    message: optimizer got an empty parameter list
