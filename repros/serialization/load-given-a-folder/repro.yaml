title: torch.load is given a folder in place of a file
nature: misuse
sources:
  - https://github.com/facebookresearch/fastMRI/issues/83
  - https://github.com/Mohinta2892/catena/issues/24
cause: >-
  `torch.load` reads one file, and the path in the message is a folder. Usually a setting names the folder of the
  checkpoints and not one of them. A checkpoint is also a zip archive, which turns into a folder with `data.pkl` when it
  is unpacked.
advice: >-
  List the folder. If it holds checkpoints, give the path of one. If it holds `data.pkl`, download the original again
  and leave it packed. Load a folder that a library wrote with that library, as with `from_pretrained`.
known_by: [torch.load]
expect:
  - raises: IsADirectoryError
    message: "[Errno 21] Is a directory"
