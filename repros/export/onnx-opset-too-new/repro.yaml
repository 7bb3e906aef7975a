title: The ONNX exporter cannot write the requested opset
nature: environment
sources:
  - https://github.com/facebookresearch/segment-anything/issues/295
  - https://github.com/airockchip/ultralytics_yolo11/issues/17
cause: >-
  Each exporter writes a fixed range of ONNX opsets, and `opset_version` is outside it. `Unsupported ONNX opset
  version` usually means that the script was written for a newer torch. The newer exporter, the default since 2.9,
  writes opset 18 or later. Asked for less, it tries to convert the model down, and keeps the higher opset if that
  fails.
advice: >-
  After `Unsupported ONNX opset version`, pass a lower `opset_version`, often the script's `--opset` option, or
  upgrade torch: opset 17 needs 1.13. If a conversion is announced or has failed, ask for 18 or later. If your runtime
  needs an older opset, pass `dynamo=False` where the older exporter still exists, or export with torch 2.8.
# Later releases need the onnx package to finish an export.
requires: {torch: "<2.0"}
also_warned_as:
  - "onnx/version_converter/ ... No Adapter To Version"
  - "onnx/version_converter/ ... No Adapter From Version"
  - "Setting ONNX exporter to use operator set version ... because the requested opset_version"
  - "Failed to convert the model to the target version ... using the ONNX C API"
expect:
  - raises: ValueError
    message: "Unsupported ONNX opset version"
