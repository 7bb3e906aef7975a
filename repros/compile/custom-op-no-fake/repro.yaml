title: A custom operator has no fake implementation for the compiler
nature: misuse
sources:
  - https://github.com/Lightning-AI/lightning-thunder/pull/2530
cause: >-
  The operator has no function that gives the shapes and dtypes of its results without running it. `torch.compile` and
  `torch.export` need one, because they do not look inside an operator that `torch.library.custom_op` made.
advice: >-
  Find whose operator the message names. If it is a library's, upgrade the library or keep the call out of the compiled
  code. If it is yours, give its `register_fake` a function that takes the same arguments, and returns empty tensors
  like the real results.
requires: {torch: ">=2.4"}
costly: true
expect:
  # It is one error, whose class depends on the release. A log does not always tell the two apart.
  - any_of:
      - raises: RuntimeError
        message: "There was no fake impl registered for"
      - raises: FakeTensorObservedException
        message: "There was no fake impl registered for"
