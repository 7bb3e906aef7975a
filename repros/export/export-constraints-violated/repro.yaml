title: A size is declared dynamic, but the model works for only some values of it
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/134137
  - https://github.com/pytorch/pytorch/issues/133653
  - https://github.com/pytorch/pytorch/issues/140011
cause: >-
  A size was declared dynamic, for an export or with `mark_dynamic` under `torch.compile`, and tracing found that the
  model fixes or limits it. The lines below the message say which size, and how. Common reasons are a number written
  into a `view`, an `int()` or a branch on the size, and an example in which the size is 0 or 1.
advice: >-
  Run with `TORCH_LOGS=+dynamic` to see the line that set the limit. Take sizes from the tensor, as the workaround
  does, and use an example whose dynamic sizes are 2 or more. If the limit is right, apply the message's suggested
  fixes, or replace `mark_dynamic` by `maybe_mark_dynamic`. If a library compiles the code for you, upgrade it or turn
  its compiling off.
requires: {torch: ">=2.2"}
costly: true
also_raised_as:
  - "ConstraintViolationError: Constraints violated"
known_by_class: [ConstraintViolationError]
expect:
  - raises: UserError
    message: Constraints violated (
