title: PyTorch is asked for as pytorch, but pip and Python call it torch
nature: misuse
sources:
  - https://github.com/mk-minchul/AdaFace/issues/151
  - https://github.com/pytorch/pytorch/issues/1717
cause: >-
  Conda calls the package `pytorch`. For pip and in `import` it is `torch`, and `pytorch` on PyPI is a placeholder that
  fails to install on purpose. The wrong name often comes from a requirements file that was copied from a conda
  environment.
advice: >-
  Write `torch` in the command, the requirements file or the import. If the name comes from another package's
  dependencies, install that package with `--no-deps`, and its dependencies yourself. If the project has a folder of its
  own called `pytorch`, run from the folder above that one.
also_raised_as:
  - "You tried to install \"pytorch\""
  - "The package named for PyTorch is \"torch\""
  - "Failed building wheel for pytorch."
  - "Could not build wheels for pytorch, which"
  - "satisfies the requirement pytorch==1"
  - "satisfies the requirement pytorch==2"
  - "No matching distribution found for pytorch==1"
  - "No matching distribution found for pytorch==2"
look_alikes:
  - "wheel for pytorch-"
  - "wheel for pytorch_"
  # Such as pytorch2keras
  - "requirement pytorch2"
  - "found for pytorch2"
expect:
  - raises: ModuleNotFoundError
    message: "No module named 'pytorch'"
