title: Code imports from Lightning's utilities.distributed, which is gone or no longer has the name
nature: environment
sources:
  - https://github.com/CompVis/stable-diffusion/issues/758
  - https://github.com/deforum/deforum-stable-diffusion/issues/290
cause: >-
  Lightning moved `rank_zero_only` and its relatives to `pytorch_lightning.utilities.rank_zero`, and version 2 has no
  `utilities.distributed` at all. Stable Diffusion's original code, and the many projects that copy it, import from the
  old place.
advice: >-
  Find the import in the last frame, and take `rank_zero_only` or its relatives from
  `pytorch_lightning.utilities.rank_zero`. For another name, or if more of the project fails, install the Lightning 1
  that its requirements name.
requires: {torch: ">=1.13"}
packages: ["pytorch-lightning==2.2.5", "torchmetrics==1.2.1", "setuptools==70.3.0"]
costly: true
also_raised_as:
  - "cannot import name 'rank_zero_only' from 'pytorch_lightning.utilities.distributed'"
expect:
  - raises: ModuleNotFoundError
    message: "No module named 'pytorch_lightning.utilities.distributed'"
