title: torch.load is given a path at which there is no file
nature: misuse
sources:
  - https://github.com/OpenTalker/SadTalker/issues/480
  - https://github.com/OpenTalker/SadTalker/issues/341
cause: >-
  There is no file at the path in the message. Weights are seldom part of a repository, and have to be downloaded or
  trained first; other `.pt` files, such as cached features, are written by an earlier step, which may have failed or
  not run yet. A relative path starts from the current folder, not from the script's.
advice: >-
  If the log goes on with another error, read that too: the program may have expected the file to be missing. Otherwise
  download the file, or run the step that makes it, as the project describes, and put it at that path under exactly that
  name. If it is there, start the program from the folder that it expects, or give an absolute path. In place of
  `pytorch_model.bin`, newer models have `model.safetensors`, which needs its own loader.
known_by: [torch.load]
also_raised_as:
  - "No such file or directory: '...pytorch_model.bin'"
expect:
  - raises: FileNotFoundError
    message: "No such file or directory"
