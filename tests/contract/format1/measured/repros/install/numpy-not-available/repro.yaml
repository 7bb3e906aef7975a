title: torch built for NumPy 1 cannot use NumPy 2
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/132179
  - https://github.com/securefederatedai/openfederatedlearning/issues/999
cause: >-
  NumPy 2 changed its binary interface, and 2.3 is the first torch that supports it. An older torch puts no limit on
  NumPy's version and still imports, but it fails to initialise NumPy, and then refuses every conversion.
advice: >-
  Install `numpy<2` and restart the interpreter, or upgrade torch to 2.3 or later. The message is the same when NumPy
  is missing or too old, so read the `Failed to initialize NumPy` warning above it. Where neither package can change,
  convert through `tolist()`.
requires: {python: ">=3.9"}
packages: ["numpy>=2"]
warns_first: Failed to initialize NumPy
expect:
  - when: {torch: "<2.3"}
    raises: RuntimeError
    message: Numpy is not available
