title: A tensor is written to JSON
nature: misuse
sources:
  - https://github.com/loicland/superpoint_graph/issues/102
  - https://github.com/huggingface/transformers/pull/29568
cause: >-
  A tensor is among the values that are written to JSON, which holds only Python's own numbers, strings, lists and
  dictionaries. Often it is a loss, a metric or a gradient's norm, which is a tensor even as a single number.
advice: >-
  Find the tensor in the log, the configuration or the response that is written. Convert it with `item()`, or with
  `tolist()` if it has several values. If a trainer fails while saving its state, convert what you log, or update that
  library.
expect:
  - raises: TypeError
    message: "Object of type Tensor is not JSON serializable"
