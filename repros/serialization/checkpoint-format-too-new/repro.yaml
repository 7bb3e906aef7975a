title: A file is in a format that this torch cannot load
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/47243
  - https://github.com/yistLin/FragmentVC/issues/3
cause: >-
  This torch cannot load the file's format, usually because a newer torch saved it. Most often the reader is older than
  1.6, the release in which `torch.save` began to write zip archives. The numbers in the message are versions of the
  file format, not of torch.
advice: >-
  Upgrade the torch or LibTorch that reads the file. If you cannot, load a checkpoint with a newer torch and save it
  with `_use_new_zipfile_serialization=False`, where that still exists. Load a TorchScript model with `torch.jit.load`,
  or export it again with the release that is to run it.
no_workaround: >-
  Only another torch can read the file, and a script cannot supply one.
also_raised_as:
  - "is a zip archive (did you mean to use torch.jit.load()?)"
expect:
  - raises: RuntimeError
    message: "but the maximum supported version for reading is"
