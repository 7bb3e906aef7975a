title: The sizes given to split do not add up to the tensor's
nature: misuse
sources:
  - https://github.com/Liuziyu77/Visual-RFT/issues/199
  - https://github.com/QwenLM/Qwen2.5-Omni/issues/201
cause: >-
  The sizes in the list do not add up to the length of the dimension that is split. Usually they were computed for other
  data than the tensor holds, as after padding or truncation, or the wrong dimension is split. A total of 1 usually
  means an extra batch dimension in front.
advice: >-
  Compare the list's sum with the tensor's shape. If a library splits, check that your inputs fit each other and the
  model's configuration. Pass the right `dim`, or remove the extra dimension, and compute the sizes after any step that
  changes the length.
expect:
  - when: {torch: "<1.13"}
    raises: RuntimeError
    message: "start (...) + length (...) exceeds dimension size (...)"
    known_by: [split]
  - when: {torch: ">=1.13"}
    raises: RuntimeError
    message: "split_with_sizes expects split_sizes to sum exactly to"
