title: Lightning's Trainer does not take the model for a LightningModule
nature: misuse
sources:
  - https://github.com/sktime/pytorch-forecasting/issues/1288
  - https://github.com/Lightning-AI/pytorch-lightning/issues/17153
cause: >-
  `lightning.pytorch` and `pytorch_lightning` are separate copies of one library, and the Trainer of one refuses the
  modules of the other. So the model and the Trainer usually come from different ones. Anything else is refused too,
  such as a plain `nn.Module`, `None`, or a class in place of its instance.
advice: >-
  See which package the model uses with `type(model).__mro__`, and import the Trainer, callbacks and loggers from that
  one. PyTorch Forecasting 1.0 and later uses `lightning.pytorch`. Wrap a plain module in a `LightningModule`.
requires: {torch: ">=1.13"}
packages: ["pytorch-lightning==2.2.5", "torchmetrics==1.2.1", "setuptools==70.3.0"]
costly: true
also_raised_as:
  - "`Trainer.fit()` requires a `LightningModule`, got"
expect:
  - raises: TypeError
    message: "`model` must be a `LightningModule`"
