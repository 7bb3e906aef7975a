title: A checkpoint lacks the entry that the loading code asks for
nature: misuse
sources:
  - https://github.com/xyq7/InvCompress/issues/6
  - https://github.com/mit-han-lab/temporal-shift-module/issues/81
cause: >-
  The loaded dictionary lacks this key, as a checkpoint's keys follow no standard. Usually the file holds the bare
  weights, or keeps them under another name. Published weights often leave out the optimizer and the other entries that
  resuming needs.
advice: >-
  Print the loaded dictionary's keys. If they are layers' names, pass it to `load_state_dict` as it is; otherwise use
  the key that holds the weights. In an application, check that the file is meant for this loader, and give it as
  pretrained weights and not as a run to resume.
also_raised_as:
  - "'model_state_dict'"
  - "'optimizer_state_dict'"
  - "'model_state'"
  - "'params_ema'"
  - "KeyError: 'pytorch-lightning_version'"
expect:
  - raises: KeyError
    message: "'state_dict'"
