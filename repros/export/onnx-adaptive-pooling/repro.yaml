title: Adaptive pooling cannot be exported to ONNX for these sizes
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/109370
  - https://github.com/pytorch/pytorch/issues/64806
cause: >-
  ONNX has no adaptive pooling, so the exporter writes an ordinary pooling in its place. For an output larger than 1,
  that needs sizes that are known while exporting, and an input size that is a multiple of the output size.
advice: >-
  Find the model's adaptive pooling, and give it a constant output size. Export with a fixed input size that makes the
  pooled map a multiple of that. Or replace the layer with `AvgPool2d` or `MaxPool2d`, which changes the results where
  the sizes do not divide.
no_workaround: >-
  Since 2.0 an export that succeeds needs the `onnx` package, which this repro does without.
expect:
  - when: {torch: "<1.13"}
    raises: RuntimeError
    message: "Unsupported: ONNX export of operator adaptive"
  - raises: SymbolicValueError
    message: "Unsupported: ONNX export of operator adaptive"
