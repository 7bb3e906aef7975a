title: A file cannot be read as a checkpoint, usually because it was cut short or is damaged
nature: misuse
sources:
  - https://github.com/CompVis/stable-diffusion/issues/93
  - https://github.com/openmedlab/XrayPULSE/issues/1
cause: >-
  The file could not be read as a checkpoint. `torch.save` writes a zip archive whose table of contents, the central
  directory, is at the end, so a download or a save that stopped early has none. Nor has a sound file in another format
  that is given to `torch.jit.load`. `failed reading file` means that the table is there, and an entry could not be
  read. Transformers and Diffusers say `Unable to load weights` of any failure of `torch.load`, also for a file that is
  no checkpoint or a torch that is too old.
advice: >-
  After `Unable to load weights`, read the real error above it, and check that the path names the weights. Compare the
  file's size or hash with the original, delete it and fetch it again; one that a library downloaded may be in a cache
  such as `~/.cache/torch/hub/checkpoints`. `zipfile.is_zipfile` detects a truncation. When saving, check the free
  space, write from one process only, and save to a temporary name followed by `os.replace`.
also_raised_as:
  - "Unable to load weights from checkpoint file for"
  - "PytorchStreamReader failed reading file"
  - "Unable to load weights from pytorch"
expect:
  - raises: RuntimeError
    message: PytorchStreamReader failed reading zip archive
