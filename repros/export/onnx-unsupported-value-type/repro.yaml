title: A model that is traced or exported to ONNX takes or returns something that is no tensor
nature: misuse
sources:
  - https://github.com/NVlabs/SegFormer/issues/140
  - https://github.com/pytorch/pytorch/issues/29551
  - https://github.com/facebookresearch/detr/issues/208
cause: >-
  The tracer behind `torch.jit.trace`, the older ONNX exporter and TensorBoard's `add_graph` follows only tensors, and
  tuples, lists and dictionaries of them. It met something else, such as `None`, a number, a NumPy array or a
  library's result or cache class, or a list or dict of mixed types. Even where the message says input, the value may
  be one that the model returns.
advice: >-
  Print the types of the example inputs and of the model's result. Trace a small wrapper module whose `forward` takes
  and returns only tensors, and keep pre- and post-processing outside it. With Transformers, `return_dict=False` gives
  a tuple, and `use_cache=False` leaves the cache out.
no_workaround: >-
  Since 2.0 an export that succeeds needs the `onnx` package, which this repro does without.
also_raised_as:
  - "Only tuples, lists and Variables supported as JIT inputs"
  - "Tracer cannot infer type of"
  - "Tuples of Tensors can be traced"
  - "dictionary of tensors can be output from traced functions"
  - "inputs to traced functions must have consistent"
expect:
  - raises: RuntimeError
    message: "Only tuples, lists and Variables are supported as JIT inputs"
