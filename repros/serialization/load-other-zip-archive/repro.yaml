title: torch.load is given a zip archive that is not laid out as a checkpoint
nature: misuse
sources:
  - https://github.com/Nithin-GK/AT-DDPM/issues/1
  - https://github.com/Victorwz/LongMem/issues/15
cause: >-
  A checkpoint is a zip archive of one folder, which holds `data.pkl` and `version`. This archive has another layout. It
  is usually a download that still has to be unpacked, a checkpoint that was unpacked and zipped again, or another
  library's file, such as an `.npz`.
advice: >-
  List it with `python -m zipfile -l FILE`. If it holds a checkpoint, unpack it and load that. If it holds `data.pkl`,
  download the original again and leave it packed. Read another library's file with that library.
also_raised_as:
  - "file in archive is not in a subdirectory"
  - "PytorchStreamReader failed locating file data.pkl"
expect:
  - raises: RuntimeError
    message: "Expected hasRecord(\"version\") to be true"
