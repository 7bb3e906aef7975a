title: A plain checkpoint does not load into a compiled model
nature: misuse
sources:
  - https://github.com/layumi/Person_reID_baseline_pytorch/issues/398
  - https://github.com/justchenhao/SILI_CD/issues/2
cause: >-
  The model is compiled, and the checkpoint lacks keys that it expects. `torch.compile` returns a wrapper that holds the
  model as its child `_orig_mod`, so every key that the wrapper expects starts with `_orig_mod.`. A checkpoint saved
  from the plain model has none of those keys.
advice: >-
  Load the checkpoint into the plain model, before compiling it or as `model._orig_mod`. The compiled wrapper shares its
  parameters. If a program does the loading, switch off its `compile` option.
requires: {torch: ">=2.0"}
featured: true
expect:
  - raises: RuntimeError
    message: 'Missing key(s) in state_dict: "_orig_mod.'
