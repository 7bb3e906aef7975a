title: An optimizer's parameter groups do not match its saved state
nature: misuse
sources:
  - https://github.com/mli0603/stereo-transformer/issues/58
  - https://github.com/IntelLabs/distiller/issues/525
cause: >-
  An optimizer matches its saved state to the parameters by position, so it needs as many groups as were saved, each of
  the same length. Since the checkpoint was saved, the model or the code has changed, or other layers were frozen or
  grouped.
advice: >-
  Compare your model, settings and package versions with those of the run that saved the checkpoint. To resume, make
  them the same, and add further parameters afterwards with `add_param_group`. To fine-tune a changed model, load only
  its weights, and start a new optimizer.
also_raised_as:
  - "loaded state dict has a different number of parameter groups"
expect:
  - raises: ValueError
    message: loaded state dict contains a parameter group that doesn't match the size of optimizer's group
