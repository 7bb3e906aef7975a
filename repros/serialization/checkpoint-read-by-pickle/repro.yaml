title: A file that is not a plain pickle is read as one
nature: misuse
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/issues/3638
  - https://github.com/microsoft/LMOps/issues/94
  - https://github.com/pytorch/pytorch/issues/61442
cause: >-
  The unpickler met a reference to data outside the pickle, or the start of a zip archive, which looks like one.
  `torch.save` writes such an archive, in which `data.pkl` refers to tensors beside it. `pickle.load` can read neither,
  and `torch.load` fails on the unzipped `data.pkl`.
advice: >-
  Check that the file is of the kind that the failing code expects. Pass a checkpoint to `torch.load` as it was
  downloaded, and do not unpack it, even if its name ends in `.zip` or `.tar`. If you do that already, check that the
  torch which runs is 1.6 or later.
also_raised_as:
  - "but no persistent_load function was specified"
expect:
  - raises: UnpicklingError
    message: "A load persistent id instruction was encountered"
