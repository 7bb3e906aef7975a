title: torch or another module cannot use the installed NumPy, or an array does not become a tensor
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/132179
  - https://github.com/securefederatedai/openfederatedlearning/issues/999
  - https://github.com/pytorch/pytorch/issues/131668
cause: >-
  torch or another module could not link to NumPy, or a value could not be converted. Usually NumPy 2 is installed
  beside a torch before 2.3 (2.4.1 on Windows), or NumPy is missing or too old; in pip's isolated build environment, a
  mere warning that it is missing is usually harmless. NumPy prints its notice about 1.x for any module built for that
  version, and the frames below it show which. Transformers reports any failed conversion as a lack of padding, even
  where the inputs really differ in length.
advice: >-
  Look for a `Failed to initialize NumPy` warning above the error, which gives the reason. Install NumPy if it is
  missing, and upgrade it if the warning names an `API version`; with NumPy 2, install `numpy<2` or upgrade the module
  that was built for 1.x, and restart the interpreter. After `expected np.ndarray (got numpy.ndarray)`, two installs of
  NumPy may be mixed: remove it with both pip and conda, and install it once. If Transformers asks for padding and there
  is no such warning, pass `padding=True` and `truncation=True`, and check the feature that it names.
requires: {python: ">=3.9"}
packages: ["numpy>=2"]
warns_first: Failed to initialize NumPy
also_raised_as:
  - "Could not infer dtype of numpy.float32"
  - "Could not infer dtype of numpy.float64"
  - "Could not infer dtype of numpy.int64"
  - "Could not infer dtype of numpy.uint8"
  - "Unable to create tensor, you should probably activate padding with"
  - "expected np.ndarray (got numpy.ndarray)"
also_warned_as:
  - "A module that was compiled using NumPy 1.x cannot be run in NumPy 2"
look_alikes:
  - "pip-build-env-...Failed to initialize NumPy"
  - "builds-v0...Failed to initialize NumPy"
expect:
  - when: {torch: "<2.3"}
    raises: RuntimeError
    message: Numpy is not available
