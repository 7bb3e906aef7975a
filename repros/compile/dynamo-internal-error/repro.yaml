title: Dynamo, the tracer of torch.compile, fails while it reads the model's code
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/128326
  - https://github.com/pytorch/pytorch/issues/98993
cause: >-
  An exception that Dynamo did not expect was raised while it traced the code, and is reported as
  `InternalTorchDynamoError` with the original message. Usually this release of Dynamo mishandles something in the
  line under "from user code", such as a tensor subclass of quantized weights, a hook or a patched method. A plain
  mistake in the code, such as an argument that is `None`, can come out in this way too.
advice: >-
  Run once without compiling: set `TORCHDYNAMO_DISABLE=1`, or turn off the program's compile option or node. If that
  fails too, mend the plain error that it gives. If it works, upgrade torch and the library that holds the line, or
  keep that function out with `torch.compiler.disable`. Staying uncompiled costs only speed.
requires: {torch: ">=2.0"}
costly: true
known_by_class: [InternalTorchDynamoError]
expect:
  - when: {torch: "<2.7"}
    raises: AttributeError
    message: "'NoneType' object has no attribute 'shape'"
    known_by: [var_getattr, const_getattr]
