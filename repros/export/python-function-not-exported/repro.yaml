title: A model calls a Python function that cannot be saved as TorchScript or ONNX
nature: misuse
sources:
  - https://github.com/RVC-Project/Retrieval-based-Voice-Conversion-WebUI/issues/2049
  - https://github.com/OpenGVLab/InternImage/issues/114
  - https://github.com/CharlesShang/DCNv2/issues/121
cause: >-
  The graph holds a call back into Python (`prim::PythonOp`), which an exported file cannot contain. It is usually a
  custom `torch.autograd.Function`, whose name the error gives: a memory-saving Swish, gradient checkpointing, or the
  wrapper of a CUDA kernel such as DCN. A function under `@torch.jit.ignore` stays in Python too.
advice: >-
  Find that function in the model, and replace it for the export by plain torch operations, which need no custom
  backward. Many projects have a switch for this, such as a pure PyTorch version of the operator or
  `set_swish(memory_efficient=False)`; turn checkpointing off too. For ONNX you can instead give the Function a
  `symbolic` method, if the runtime has a matching operator.
requires: {torch: "<2.16"}
also_raised_as:
  - "Couldn't export Python operator"
also_warned_as:
  - "The shape inference of prim::PythonOp type is missing"
expect:
  - raises: RuntimeError
    message: "Could not export Python function call"
