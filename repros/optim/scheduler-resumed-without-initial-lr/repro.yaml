title: A scheduler is told to resume, but its optimizer has no initial_lr
nature: misuse
sources:
  - https://github.com/svc-develop-team/so-vits-svc/issues/19
  - https://github.com/mozilla/TTS/issues/57
cause: >-
  The scheduler is resuming, and a parameter group of its optimizer has no `initial_lr`. A `last_epoch` other than -1
  asks for that value, which an earlier scheduler would have left. The optimizer's state was not loaded, was loaded
  later, or came from a checkpoint without it.
advice: >-
  Find what sets `last_epoch`, such as an option to resume. For a new run, leave it at -1. To resume, make the optimizer
  and the scheduler as for a new run, and load the saved state of both. If no state was saved, set `initial_lr` in each
  group, and check the rate that results.
expect:
  - raises: KeyError
    message: "param 'initial_lr' is not specified in param_groups"
