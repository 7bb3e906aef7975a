title: The ONNX exporter has no translation for an operator
nature: misuse
sources:
  - https://github.com/onnx/onnx/issues/4830
  - https://github.com/huggingface/optimum/pull/1331
cause: >-
  The exporter cannot translate the operator that the message names, at the chosen `opset_version`. Either it needs a
  later opset, which the message may name, or this release cannot export it at all, as with FFTs in the older
  exporter. `_transformer_encoder_layer_fwd` and `_native_multi_head_attention` are only the fused fast path of
  torch's Transformer layers.
advice: >-
  If the message names a later opset, pass that as `opset_version`; `scaled_dot_product_attention` needs 14 and torch
  2.1. For the fast path, call `torch.backends.mha.set_fastpath_enabled(False)`, or export outside `no_grad` with
  weights that require gradients. Otherwise upgrade torch and `onnxscript` and try the newer exporter with
  `dynamo=True`, or write that step with other operators.
# The current onnx does not import beside the NumPy of older releases.
requires: {torch: ">=2.4"}
packages: [onnx]
costly: true
also_raised_as:
  - "ONNX export failed: Couldn't export operator aten::"
  - "Exporting the operator ... to ONNX opset"
  - "No ONNX function found for"
  - "ONNX export failed on an operator with unrecognized namespace"
  - "ONNX export failed on ATen operator"
  - "Unsupported: ONNX export of ... in opset ... Please try opset version"
known_by_class: [UnsupportedOperatorError]
expect:
  - raises: UnsupportedOperatorError
    message: Exporting the operator ... to ONNX opset version ... is not supported
