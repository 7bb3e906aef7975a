title: A custom operator is annotated with list[int], which this torch refuses
nature: environment
sources:
  - https://github.com/vllm-project/vllm/issues/21991
  - https://github.com/verl-project/verl/issues/2564
  - https://github.com/pytorch/pytorch/issues/146594
cause: >-
  torch infers a custom operator's schema by looking up each annotation in a table. Before 2.7 the table has
  `typing.List[int]` but not the built-in `list[int]`. Libraries that are written for a newer torch, such as vLLM,
  then fail while registering their operators.
advice: >-
  Upgrade torch to 2.7 or later, or install the release of the library that was made for your torch. In your own code,
  write `typing.Sequence[int]` or `typing.List[int]`.
requires: {torch: ">=2.4", python: ">=3.9"}
expect:
  - when: {torch: "<2.7"}
    raises: ValueError
    message: "has unsupported type list[int]. The valid types are"
