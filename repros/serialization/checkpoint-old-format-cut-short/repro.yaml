title: A checkpoint in the old format was cut short or is damaged
nature: misuse
sources:
  - https://github.com/mseitzer/pytorch-fid/issues/87
  - https://github.com/wyhuai/DDNM/issues/6
cause: >-
  The file is in the format from before zip archives, which many published weights still have. A tensor in it ends early
  or has the wrong length, usually because its download or its saving stopped early, or because several processes wrote
  the file at once.
advice: >-
  Compare the file's size or hash with the original, delete it and fetch it again. The traceback shows which library
  loaded it. That library may keep it in a cache, such as `~/.cache/torch/hub/checkpoints`.
requires: {torch: "<2.16"}
also_raised_as:
  - "storage has wrong size: expected"
  - "storage has wrong byte size: expected"
expect:
  - raises: RuntimeError
    message: unexpected EOF, expected ... more bytes. The file might be corrupted
