title: An exported module refuses eval() and train()
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/151726
  - https://github.com/pytorch/pytorch/issues/103681
cause: >-
  Export records the model in the mode that it is in, so what Dropout and BatchNorm do is fixed in the graph. The
  exported module cannot switch, and raises so that nobody believes that it did.
advice: >-
  Remove the call on the exported module, or give the original model to the library that makes the call. Call `eval()`
  before exporting. If both modes are needed, export twice. Replacing the method stops the error, but does not change
  the mode.
requires: {torch: ">=2.1"}
costly: true
expect:
  - when: {torch: ">=2.3"}
    raises: NotImplementedError
    message: Calling ...() is not supported yet
