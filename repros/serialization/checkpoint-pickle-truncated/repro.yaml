title: Pickled data, from a file or from another process, was cut short
nature: misuse
sources:
  - https://github.com/facebookresearch/dinov3/issues/228
cause: >-
  The pickle announces more bytes than arrived. For a file, its download or its saving stopped early, or it is in
  another format. In `multiprocessing/spawn.py` no file is involved: the parent process died while it sent its data to a
  new worker, often killed for lack of memory.
advice: >-
  See in the frames what is being read. For a file, compare its size or hash with the original, fetch or save it again,
  and read safetensors with its own library. If the frames are in `multiprocessing`, find out why the parent ended;
  after exit code -9, use fewer workers or more memory.
requires: {torch: ">=1.13,<2.16"}
expect:
  - raises: UnpicklingError
    message: "pickle data was truncated"
