title: The package onnx or onnxscript cannot be imported
nature: environment
sources:
  - https://github.com/open-edge-platform/anomalib/issues/3050
  - https://github.com/PriorLabs/TabPFN/pull/554
  - https://github.com/pytorch/tutorials/issues/2646
cause: >-
  Python could not import `onnx` or `onnxscript`, and installing torch brings neither. Since 2.0 torch's ONNX exporter
  imports `onnx`. The newer exporter, which is chosen with `dynamo=True` and is the default since 2.9, imports
  `onnxscript` too.
advice: >-
  Run `pip install onnx onnxscript` in the environment that has torch, and check that both import. To export as before
  2.9, pass `dynamo=False` where the older exporter still exists. That needs only `onnx`.
no_workaround: >-
  The remedy is to install a package, which no change to the script can replace.
also_raised_as:
  - "Module onnx is not installed!"
expect:
  - when: {torch: ">=2.0,<2.9"}
    raises: ModuleNotFoundError
    message: No module named 'onnx'
    known_by: [_add_onnxscript_fn]
  - when: {torch: ">=2.9"}
    raises: ModuleNotFoundError
    message: No module named 'onnxscript'
