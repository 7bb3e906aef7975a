title: A compiled model's checkpoint does not load into a plain model
nature: misuse
sources:
  - https://github.com/layumi/Person_reID_baseline_pytorch/issues/398
  - https://github.com/huggingface/pytorch-image-models/pull/2003
cause: >-
  The checkpoint has keys that start with `_orig_mod.`, and the model does not know them. `torch.compile` returns a
  wrapper that holds the model as its child `_orig_mod`, so every key that the wrapper saves has that prefix.
advice: >-
  Strip `_orig_mod.` from the checkpoint's keys before you or a library load it. In future, save the plain model's
  `state_dict()`. Do not pass `strict=False`, which would skip these weights and say nothing.
requires: {torch: ">=2.0"}
expect:
  - raises: RuntimeError
    message: 'Unexpected key(s) in state_dict: "_orig_mod.'
