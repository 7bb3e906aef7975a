title: A file or stream ends before anything could be loaded from it
nature: misuse
sources:
  - https://github.com/r9y9/deepvoice3_pytorch/issues/67
  - https://github.com/Artrajz/vits-simple-api/issues/35
cause: >-
  The data ended before an object had been read from it. Usually the file is empty, because a download or a save failed
  or is still going on, or an open file or buffer was already read to its end. In `multiprocessing/spawn.py` no file is
  involved: the parent process failed while it started this one. From 2.16 `torch.load` says only that the file is no
  zip archive, as it also does of a sound checkpoint in the old format.
advice: >-
  See in the frames what is being read. For a path, check the file's size, and fetch or save it again; for an open file
  or a buffer, call `seek(0)` first. If the frames are in `multiprocessing`, read the parent's error in the same log,
  and try `num_workers=0`.
expect:
  - when: {torch: "<2.6"}
    raises: EOFError
    message: Ran out of input
  - when: {torch: "<2.16"}
    raises: EOFError
    origin: {file: torch/_weights_only_unpickler.py, function: load, source: raise EOFError}
  - raises: UnpicklingError
    message: with a checkpoint that is not in the zipfile format
