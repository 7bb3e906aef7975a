title: torch cannot create the file that it is to save
nature: environment
sources:
  - https://github.com/Sachini/ronin/issues/51
cause: >-
  The system refused to open the path for writing. It may name a folder, or lie where you may not write, or the disk may
  be full. On Windows, the name may hold a forbidden character such as `:`, or another program may have the file open.
advice: >-
  Read the reason in the message, or get it by calling `open(path, "ab")`. Then give a file's name in a folder that you
  can write to and that has free space.
requires: {torch: ">=1.13"}
known_by: [torch.save, PyTorchFileWriter]
expect:
  - when: {torch: "<2.10"}
    raises: RuntimeError
    message: "File ... cannot be opened"
  - when: {torch: ">=2.10"}
    raises: RuntimeError
    message: "open file failed with strerror"
