title: The name torch leads to an unfinished import, or to another file
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/7575
  - https://github.com/pytorch/pytorch/issues/39473
  - https://github.com/ZhendongWang6/Uformer/issues/62
cause: >-
  What Python has as `torch` is not the complete package. It looks in the script's folder first, so a torch.py there is
  imported in torch's place, and a file named after a module that torch imports, such as dis.py or select.py, runs in
  the middle of torch's import. The same words come after an earlier import of torch failed in this process, from a
  damaged installation, and from a packaged application that lacks some of torch's files.
advice: >-
  Look in the traceback and beside your script for such a file of your own, and rename it. If there is none, restart
  Python or the notebook's kernel, above all after installing packages, and read the first error of `import torch`. If
  that still fails, install torch again in a new environment, or package the application again with a current tool and
  all of torch.
# Python 3.13 words it differently.
requires: {python: "<3.13"}
# A fork has torch loaded already.
fresh: true
costly: true
also_raised_as:
  - "from partially initialized module 'torch'"
  - "partially initialized module 'torch' from '...' has no attribute"
  - "; 'torch' is not a package"
expect:
  - raises: AttributeError
    message: "partially initialized module 'torch' has no attribute"
