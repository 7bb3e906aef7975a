title: A collective's tensors do not match each other, or the ranks' calls differ
nature: misuse
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/3654
  - https://github.com/RT-DETRs/RT-DETRv4/issues/8
cause: >-
  A collective converts nothing: its output must have the dtype of its input and room for every rank's part, and all
  ranks must make the same call with the same shapes. The message says which of these does not hold. Types usually
  differ when a sharded model, as under DeepSpeed ZeRO-3, has parameters in several precisions. Ranks usually differ
  when a shape or a branch depends on the data, or only one of them logs, validates or saves.
advice: >-
  Print the dtype and shape of the tensors on every rank, just before the call in the traceback. Give the output the
  input's dtype and room for every rank's part, and pad tensors of varying length or use `all_gather_object`. Under
  DeepSpeed or FSDP, give the whole model, with its adapters, the precision that the configuration names. If the ranks
  are in different calls, make all of them take the same branches and run the same number of batches.
requires: {platform: linux}
also_raised_as:
  - "output tensor must have the same type as input tensor"
  - "output tensor size must be equal to world_size times input tensor size"
  - "ProcessGroupGloo::...invalid tensor size at index"
  - "Detected mismatch between collectives on ranks"
  - "Collectives differ in the following aspects"
  - "op.preamble.length <= op.nbytes"
expect:
  - when: {torch: "<1.13"}
    raises: RuntimeError
    message: "invalid tensor type at index"
  - when: {torch: "<2.2"}
    raises: RuntimeError
    message: "Invalid usage of tensors with different dtypes"
  - raises: ValueError
    message: "Invalid usage of tensors with different dtypes"
