title: torch.export.export no longer takes a plain function
nature: breaking-change
sources:
  - https://github.com/pytorch/pytorch/pull/117528
cause: >-
  An exported program promises a state dict and a module stack for each operation, which mean nothing for a bare
  function. Since 2.3, `export` accepts only an `nn.Module` and does not wrap functions, methods or other callables
  for you.
advice: >-
  Move the function into the `forward` of a small Module, and export an instance of that.
requires: {torch: ">=2.1"}
expect:
  - when: {torch: ">=2.3"}
    raises: ValueError
    message: "Expected `mod` to be an instance of `torch.nn.Module`, got"
