title: A tensor is written to in place while its elements share memory with each other or with the input
nature: misuse
sources:
  - https://github.com/hiyouga/LlamaFactory/issues/8063
cause: >-
  The result would depend on the order of writing, so torch refuses it. `expand`, `meshgrid` and broadcasting give views
  in which many elements share one place, and loading a checkpoint or pinning memory writes to such buffers too. If the
  message names the input tensor, the two sides overlap, as in `x[1:] = x[:-1]`.
advice: >-
  Add `.clone()` where the expanded tensor is made, or use `repeat` in place of `expand`. For overlapping sides, clone
  the right one, as in `x[1:] = x[:-1].clone()`. Or write the operation out of place, as `x = x + y`.
also_raised_as:
  - "some elements of the input tensor and the written-to tensor refer to a single memory location"
expect:
  - raises: RuntimeError
    message: "more than one element of the written-to tensor"
