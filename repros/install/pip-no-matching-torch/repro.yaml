title: pip finds no torch for this Python or platform
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/40511
  - https://github.com/pytorch/pytorch/issues/47354
cause: >-
  torch is published as wheels, each for one Python version and platform, and pip ignores those whose names do not fit
  the interpreter. An old pin on a new Python, or a 32-bit Python, leaves it no candidate, and so does an index that
  cannot be reached. The failure is pip's, so it does not depend on the torch that is installed.
advice: >-
  The `from versions:` list in the line above shows what this interpreter can have. Relax the pin to one of those, or
  make an environment with a 64-bit Python that the release was built for. A version that ends in `+cpu` or `+cuNNN`
  is only on PyTorch's own index, so add the `--index-url` that PyTorch's install page gives.
no_workaround: It takes another Python, another release or another index, and a script can supply none of them.
packages: ["pip==25.0.1"]
expect:
  - raises: DistributionNotFound
    message: No matching distribution found for torch
