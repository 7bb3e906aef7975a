title: A layer, a parameter or a buffer is assigned before the module's own __init__ has run
nature: misuse
sources:
  - https://github.com/Genentech/gReLU/issues/188
  - https://github.com/pyg-team/pytorch_geometric/issues/681
cause: >-
  A layer, a parameter or a buffer was assigned to a module before `nn.Module.__init__` made the tables that keep them.
  The class calls that too late, or never.
advice: >-
  Find in the frames the class that assigns it, and make `super().__init__()` the first line of its `__init__`. Check
  that it has its parentheses, and that a `super(Name, self)` names this very class.
also_raised_as:
  - "cannot assign parameters before Module.__init__() call"
  - "cannot assign parameter before Module.__init__() call"
  - "cannot assign buffer before Module.__init__() call"
expect:
  - raises: AttributeError
    message: "cannot assign module before Module.__init__() call"
