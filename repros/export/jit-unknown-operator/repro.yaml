title: A TorchScript model uses an operator that this process does not have
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/48932
  - https://github.com/pytorch/pytorch/issues/57716
cause: >-
  TorchScript looks up each operator by name, and this one is not registered. A prefix such as `torchvision::` names a
  library that has not been loaded. With `aten::`, the model comes from a newer torch, or the code that is being
  scripted calls a function that TorchScript lacks.
advice: >-
  Look at the prefix of the operator in the message. If it names a library, import that before loading the model; in
  C++, link its operators' library. For `aten::`, load with a torch at least as new as the one that exported the model.
  If the error comes while scripting, replace the marked call.
no_workaround: >-
  Only the library or release that has the operator helps, and a script can supply neither.
requires: {torch: "<2.16"}
expect:
  - raises: RuntimeError
    message: "Unknown builtin op"
