title: This release of Dynamo or Inductor has no setting of that name
nature: environment
sources:
  - https://github.com/oumi-ai/oumi/pull/2549
  - https://github.com/woct0rdho/triton-windows/issues/105
  - https://github.com/fishaudio/fish-speech/issues/6
cause: >-
  The code sets or reads a compiler setting that the installed torch does not have. These settings are private, and
  come and go between releases. Usually the code was written for a newer torch: `recompile_limit`, for example, is the
  name that `cache_size_limit` got in 2.7.
advice: >-
  Install the torch that the project asks for. Or remove the line, as most such settings only tune speed or logging.
  For `recompile_limit`, set `torch._dynamo.config.cache_size_limit`, which newer releases accept too.
requires: {torch: ">=2.0"}
costly: true
also_raised_as:
  - "AttributeError: torch._inductor.config.... does not exist"
  - "AttributeError: torch._dynamo.config.... does not exist"
expect:
  - when: {torch: "<2.7"}
    raises: AttributeError
    message: torch._dynamo.config.recompile_limit does not exist
