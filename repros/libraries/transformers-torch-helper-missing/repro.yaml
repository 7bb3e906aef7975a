title: Code uses one of Transformers' helpers for torch, which this Transformers lacks
nature: environment
sources:
  - https://github.com/deepseek-ai/DeepSeek-V3/issues/290
  - https://github.com/Enemyx-net/VibeVoice-ComfyUI/issues/1
cause: >-
  The name belongs to Transformers, not to torch, and the code was written for another release of Transformers than the
  installed one. Its checks for torch's versions and devices come and go, and its own `AdamW` was removed. The code is
  often a model's own file, loaded with `trust_remote_code`, or a library such as PEFT, TRL or Sentence Transformers. If
  the last frame is in Transformers itself, two of its releases are mixed, as after an upgrade in a running notebook.
advice: >-
  Compare `pip show transformers` with the version that the code in the last frame asks for, in its requirements or as
  `transformers_version` in a model's `config.json`. Install that version, or update both that code and Transformers,
  and restart Python. In your own code, use the helper's successor, such as `is_torch_xla_available` for TPUs, or ask
  torch itself, and take `AdamW` from `torch.optim`.
requires: {torch: ">=2.1", python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3"]
costly: true
also_raised_as:
  - "cannot import name 'torch_required' from 'transformers"
  - "cannot import name 'torch_int_div' from 'transformers"
  - "cannot import name '...' from 'transformers.pytorch_utils'"
  - "cannot import name 'AdamW' from 'transformers"
  - "is_torch_greater_or_equal() got an unexpected keyword argument"
expect:
  - raises: ImportError
    message: "cannot import name 'is_torch_...' from 'transformers"
