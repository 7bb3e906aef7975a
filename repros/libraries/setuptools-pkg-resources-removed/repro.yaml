title: Code imports pkg_resources, which is not installed
nature: environment
sources:
  - https://github.com/geopavlakos/hamer/issues/139
  - https://github.com/torchpipe/torchpipe/pull/64
  - https://github.com/Lightning-AI/pytorch-lightning/issues/19009
cause: >-
  Python cannot find `pkg_resources`, a part of setuptools that version 82 dropped. Older releases of torch import it in
  `torch.utils.cpp_extension`, and so do older releases of Lightning and many other packages. It is also missing where
  setuptools is not installed at all.
advice: >-
  Run `pip install "setuptools<70"`, as later ones lack a name that those releases of torch need. Add
  `--no-build-isolation` if the error comes from a build under pip. Or upgrade the package in the last frame.
no_workaround: Only another setuptools or another torch helps, and a script can supply neither.
requires: {python: ">=3.9"}
packages: ["setuptools==82.0.0"]
costly: true
expect:
  - when: {torch: ">=1.11,<2.2"}
    raises: ModuleNotFoundError
    message: "No module named 'pkg_resources'"
