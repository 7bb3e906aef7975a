title: A tensor on the meta device has no values to move or compute with
nature: misuse
sources:
  - https://github.com/22-hours/cabrita/issues/9
  - https://github.com/kbressem/medAlpaca/issues/20
cause: >-
  A tensor on the `meta` device has a shape and a dtype but no values, so there is nothing to copy. Loaders build a
  model there and then fill it, and a weight stays behind if the checkpoint lacks it or names it differently, or if it
  was offloaded for lack of memory.
advice: >-
  Look earlier in the log for weights that were missing or offloaded, or list the parameters with `is_meta`. If a
  library loads the model, check that the checkpoint is complete and meant for this version, and try without
  `device_map` and `low_cpu_mem_usage`; do not move an offloaded model. Use `to_empty`, which the message may suggest,
  only if you then load every parameter and buffer: it leaves arbitrary values.
also_raised_as:
  - "Cannot copy out of meta"
  - "is on the meta device, we need a `value` to put in on"
  - "Tensor on device meta is not on the expected device"
  - "is not on the expected device meta"
expect:
  - raises: NotImplementedError
    message: Cannot copy out of meta tensor
