title: A file is no readable checkpoint or pickle, often because of a bad download
nature: misuse
sources:
  - https://github.com/hhj1897/face_parsing/issues/3
  - https://github.com/svip-lab/PPGNet/issues/2
cause: >-
  The file was read as a pickle, as `torch.load` before 2.16 reads whatever is no zip archive, and has a byte that makes
  no sense there. It is usually damaged or no checkpoint at all: `v`, or operand 118, begins a Git LFS pointer, and `<`
  an HTML page. It may also be in another format, or be a stray file, such as the `._` files of macOS. Since 2.6 the
  error points to `weights_only` instead or, from 2.16, says only that the file is no zip archive.
advice: >-
  Check which file is opened, look at its size and first bytes, and download it again if it differs from the original.
  For a pointer, install Git LFS and run `git lfs pull`; for HTML, download from the direct link. Unpack a compressed
  file first, and read safetensors with its own library. `weights_only=False` helps only if the file is a real
  checkpoint in the old format, and is safe only if you trust it.
also_raised_as:
  - "You seem to have cloned a repository without having git-lfs installed"
  - "ValueError: unregistered extension code"
  - "UnpicklingError: could not find MARK"
expect:
  - when: {torch: "<2.6"}
    raises: UnpicklingError
    message: invalid load key
  - when: {torch: "<2.16"}
    raises: UnpicklingError
    message: Unsupported operand 118
  - raises: UnpicklingError
    message: with a checkpoint that is not in the zipfile format
