title: A layer's weight has the wrong shape, as when it is flattened or sharded
nature: misuse
sources:
  - https://github.com/arcee-ai/DistillKit/issues/3
  - https://github.com/huggingface/trl/issues/600
  - https://github.com/pytorch/pytorch/issues/124019
cause: >-
  What the layer got as its weight is empty or has the wrong number of dimensions: an embedding or a Linear layer needs
  two, and a convolution three or more. FSDP and DeepSpeed's ZeRO-3 keep each weight flat or empty, except during the
  wrapped model's forward. So the error usually comes from a call outside the wrapper: an inner module, `generate`, or a
  second model that was never wrapped. Otherwise the weight was passed or loaded with the wrong shape.
advice: >-
  Print the weight's shape at the failing call. With sharding, call the wrapped model, and wrap every model that was
  loaded under ZeRO-3, or use stage 2. For other calls, gather the weights with `FSDP.summon_full_params` or
  `deepspeed.zero.GatheredParameters`. Without sharding, check that the checkpoint was saved with its weights gathered.
also_raised_as:
  - "weight should have at least three dimensions"
  - "size mismatch, got input (...), mat (...), vec (0)"
expect:
  - raises: RuntimeError
    message: "'weight' must be 2-D"
