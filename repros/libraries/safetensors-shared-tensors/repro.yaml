title: safetensors refuses to save tensors that share memory
nature: misuse
sources:
  - https://github.com/ariG23498/gemma3-object-detection/issues/48
  - https://github.com/safetensors/safetensors/issues/304
  - https://github.com/safetensors/safetensors/issues/202
cause: >-
  Some of the tensors to be saved share one storage, which the safetensors format cannot record. They are usually tied
  weights, such as an embedding and the output layer, or views of one flat buffer, as under DeepSpeed.
advice: >-
  Look at the names that the message lists. For tied weights, use `save_model` and `load_model` from
  `safetensors.torch`, which keep one copy. For views of a buffer, clone each tensor before saving. In Transformers 4,
  `safe_serialization=False`, or the Trainer's `save_safetensors=False`, saves with `torch.save` instead.
requires: {torch: ">=2.1", python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3"]
costly: true
expect:
  - raises: RuntimeError
    message: "Some tensors share memory, this will lead to duplicate memory on disk"
