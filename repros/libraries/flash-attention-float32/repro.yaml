title: FlashAttention or SageAttention is given tensors that are not in half precision
nature: misuse
sources:
  - https://github.com/QwenLM/Qwen3/issues/406
  - https://github.com/unslothai/unsloth/issues/827
cause: >-
  FlashAttention and SageAttention have kernels for float16 and bfloat16 only. Usually the model was loaded in float32,
  or a layer that is kept in float32, such as a norm or an adapter, has widened the query, key or value.
advice: >-
  Load the model with `torch_dtype=torch.bfloat16` or `torch.float16`, or run it under `torch.autocast`; in a Trainer,
  set `bf16=True`. To stay in float32, use `attn_implementation="sdpa"`, or torch's own attention, as the workaround
  does.
requires: {gpu: true, torch: ">=2.0", modules: [flash_attn]}
also_raised_as:
  - "FlashAttention only supports fp16 and bf16"
  - "Input tensors must be in dtype of torch.float16 or torch.bfloat16"
  - "assert all((i.dtype in [torch.float16, torch.bfloat16] for i in (q, k, v)))"
expect:
  - raises: RuntimeError
    message: "FlashAttention only support fp16 and bf16"
