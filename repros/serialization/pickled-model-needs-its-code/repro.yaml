title: A checkpoint names a module that cannot be imported here
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/18325
  - https://github.com/facebookresearch/InferSent/issues/11
cause: >-
  A checkpoint stores the module and name of each object's class, not its code, and loading imports those modules again.
  The missing one may be a package that is not installed, or is laid out differently in this version, as `numpy._core`
  is in NumPy 2. A name such as `models` or `utils` is a file or folder of the project that saved it, as in YOLOv5, and
  no package to install.
advice: >-
  Find out which project or package the module belongs to. Install a package in the version that saved the file. Put a
  project's folder on `sys.path` before loading, and check that no module of your own with that name hides it. For new
  files, save only `model.state_dict()`, which needs no imports to load.
requires: {torch: ">=1.13"}
known_by: [torch.load, find_class]
expect:
  - raises: ModuleNotFoundError
    message: "No module named"
