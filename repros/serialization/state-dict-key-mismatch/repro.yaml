title: A checkpoint does not fit the model, usually because their keys differ
nature: misuse
sources:
  - https://github.com/xiongxslab/Translatomer/issues/3
  - https://github.com/snap-stanford/UCE/issues/41
cause: >-
  `load_state_dict` matches tensors by name, and lists below its first line what it could not load. Missing keys are the
  model's names that the file lacks, and unexpected keys are the file's names that the model lacks. Usually the file is
  for another variant or version of the model, or is a training checkpoint that holds the weights one level down. `size
  mismatch` or `While copying the parameter` is another failure, whose reason is on that line.
advice: >-
  Compare the two lists, and check that the file is the one meant for this model and this version of the program. If the
  unexpected keys are words like `epoch`, `model` or `state_dict`, load that entry: `checkpoint["model"]`. If the lists
  differ by a prefix or a layer's name, rename the keys; otherwise build the model with the code and configuration that
  trained it. `strict=False` leaves every missing weight at its initial value, so check the `missing_keys` that it
  returns.
also_raised_as:
  - "Error(s) in loading state_dict for"
expect:
  - raises: RuntimeError
    message: key(s) in state_dict
