title: Deterministic mode meets an operation whose result can vary
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/107999
  - https://github.com/happyharrycn/actionformer_release/issues/20
cause: >-
  `torch.use_deterministic_algorithms(True)` refuses an operation whose result can vary between runs. A library may
  have switched it on, as Lightning does for `deterministic=True`. If the name in the message has `backward` in it,
  the operation runs during `backward()`, not where the layer is called.
advice: >-
  If the message names `CUBLAS_WORKSPACE_CONFIG`, set that variable to `:4096:8` before the program starts. Otherwise
  pass `warn_only=True`, from torch 1.11, or switch the mode off around the step that fails, which may then vary between
  runs. To keep the guarantee, use another operation, or try a newer torch.
costly: true
also_raised_as:
  - "this operation is not deterministic because it uses CuBLAS"
look_alikes:
  - "UserWarning: ...deterministic"  # With warn_only=True, the program goes on.
expect:
  - raises: RuntimeError
    message: "does not have a deterministic implementation"
