title: A checkpointed function computes something else when it is run again
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/155171
  - https://github.com/deepspeedai/DeepSpeed/pull/8148
  - https://github.com/pytorch/torchtitan/issues/1117
cause: >-
  Activation checkpointing runs a part of the model again in the backward pass, and this run gave more or fewer tensors,
  or ones of another shape, dtype or device. Usually some state changed in between. For instance, a cache of keys and
  values grew, or DeepSpeed's ZeRO-3 released a parameter, which then has the shape `[0]`.
advice: >-
  Compare the two runs in the message. If a length has doubled, turn the cache off, with `use_cache=False` in
  Transformers. For `[0]` under ZeRO-3, update DeepSpeed or try `use_reentrant=True`. Otherwise keep the function free
  of state that changes between the two runs.
requires: {torch: ">=2.1"}
also_raised_as:
  - "A different number of tensors was saved during the original forward and recomputation"
expect:
  - raises: CheckpointError
    message: Recomputed values for the following tensors have different metadata
