title: Transformers refuses to load a pickled checkpoint on a torch before 2.6
nature: environment
sources:
  - https://github.com/huggingface/transformers/pull/37785
  - https://github.com/hiyouga/LlamaFactory/issues/8379
  - https://github.com/gbouras13/phold/issues/91
cause: >-
  Before 2.6, a crafted file could run code in `torch.load` even with `weights_only=True` (CVE-2025-32434). Transformers
  4.52 and later therefore refuse to call it on an older torch, which includes pre-releases such as `2.6.0a0`. That
  concerns models that come as `pytorch_model.bin`, and the Trainer's state when a run is resumed.
advice: >-
  Upgrade torch to 2.6 or later. Or load the model from a `.safetensors` file, as the workaround does, which does not
  help with resuming. An older Transformers lacks the check but not the risk, so use it only for files that you trust.
requires: {torch: ">=2.1", python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3"]
costly: true
expect:
  - when: {torch: "<2.6"}
    raises: ValueError
    message: "we now require users to upgrade torch to at least v2.6"
