title: torchtext has no Field or legacy where the code looks for it
nature: environment
sources:
  - https://github.com/pytorch/text/issues/2199
  - https://github.com/pytorch/text/issues/1274
  - https://github.com/bentrevett/pytorch-seq2seq/issues/198
cause: >-
  `Field`, `BucketIterator` and `TabularDataset` are in `torchtext.data` up to torchtext 0.8, and in
  `torchtext.legacy.data` from 0.9 to 0.11. Version 0.12 removed them. The code was written for another of these
  versions than the one installed.
advice: >-
  If the import is in a library, such as an old Lightning, upgrade that library, or uninstall torchtext if nothing else
  needs it. Otherwise install `torchtext==0.6.0`, which has no compiled part and so is not tied to one torch, and
  import from `torchtext.data`, without `legacy`. torchtext is no longer developed, so write new code with `DataLoader`
  and `pad_sequence`.
packages: ["torchtext==0.6.0"]
costly: true
also_raised_as:
  - "cannot import name 'Field' from 'torchtext.data'"
  - "module 'torchtext.data' has no attribute 'Field'"
  - "cannot import name 'BucketIterator' from 'torchtext.data'"
  - "cannot import name 'TabularDataset' from 'torchtext.data'"
  - "module 'torchtext.data' has no attribute 'Iterator'"
expect:
  - raises: ModuleNotFoundError
    message: "No module named 'torchtext.legacy'"
