title: Attention gets a query, key, value or mask of different dtypes
nature: misuse
sources:
  - https://github.com/nari-labs/dia/pull/45
  - https://github.com/hiyouga/LlamaFactory/issues/539
cause: >-
  `scaled_dot_product_attention`, xFormers and FlashAttention do not promote types. Usually one of the tensors went
  through a step in another precision, such as a rotary embedding, a normalization, a cache or an adapter, or the mask
  was made in another dtype than the model's.
advice: >-
  Print the dtypes just before the call, and cast the key and the value to the query's; a mask must have that dtype too,
  or be boolean. In an application, update it, load the model and its adapters in one precision, or run under
  `torch.autocast`.
requires: {torch: ">=2.0"}
also_raised_as:
  - "Query/Key/Value should either all have the same dtype"
  - "Query/Key/Value should all have the same dtype"
  - "RuntimeError: query and key must have the same dtype"
  - "RuntimeError: query and value must have the same dtype"
  - "invalid dtype for bias - should match query's dtype"
  - "Expected attn_mask dtype to be bool or"
expect:
  - raises: RuntimeError
    message: Expected query, key, and value to have the same dtype
