title: A package imports packaging from pkg_resources, which setuptools 70 no longer offers
nature: environment
sources:
  - https://github.com/stanford-futuredata/ColBERT/issues/350
  - https://github.com/flashinfer-ai/flashinfer/pull/319
  - https://github.com/ROCm/pytorch/pull/1424
cause: >-
  In setuptools 70, `pkg_resources` does not offer `packaging`, as it did before. Older releases of torch import it
  from there in `torch.utils.cpp_extension`, and so do some other packages. None of them limits the version of
  setuptools.
advice: >-
  Run `pip install "setuptools<70"`, and add `--no-build-isolation` if the error comes from a build under pip. Or
  upgrade the package in the last frame. In your own code, import the `packaging` package itself.
no_workaround: Only another setuptools or another torch helps, and a script can supply neither.
# One set of packages serves this repro and Lightning's.
packages: ["pytorch-lightning==1.8.3.post2", "setuptools==70.3.0"]
costly: true
expect:
  - when: {torch: "<2.2"}
    raises: ImportError
    message: "cannot import name 'packaging' from 'pkg_resources'"
