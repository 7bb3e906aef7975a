title: A library needs register_pytree_node, which this torch lacks
nature: environment
sources:
  - https://github.com/QwenLM/Qwen3-VL/issues/795
  - https://github.com/norse/norse/pull/393
  - https://github.com/huggingface/transformers/issues/31385
cause: >-
  Code uses `register_pytree_node`, which came with torch 2.2 and was `_register_pytree_node` before. Releases of
  transformers that use the new name fail on import beside an older torch.
advice: >-
  Upgrade torch to 2.2 or later, or install an older release of the library that makes the call. In your own code, fall
  back to `_register_pytree_node`.
expect:
  - when: {torch: "<2.2"}
    raises: AttributeError
    message: "module 'torch.utils._pytree' has no attribute 'register_pytree_node'"
