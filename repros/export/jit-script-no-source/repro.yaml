title: TorchScript or another library cannot find a function's source, as in a packaged application
nature: environment
sources:
  - https://github.com/pyinstaller/pyinstaller/issues/5673
  - https://github.com/pytorch/pytorch/issues/54828
  - https://github.com/open-edge-platform/geti/issues/5802
cause: >-
  `torch.jit.script`, or a library such as Triton, reads the text of a function, and cannot find that text. Usually the
  program was packed by PyInstaller or a similar tool, which keeps only bytecode; many libraries script functions while
  they are imported. A function that was typed at the prompt, made by `exec` or written in C has no source file either.
advice: >-
  See which function the log names. In a packed application, ship the `.py` files of its package: in PyInstaller, set
  its `module_collection_mode` to `pyz+py`. If the application is not yours, run it from source. For TorchScript, you
  can also set `PYTORCH_JIT=0` before torch is imported, which leaves such functions as plain Python.
requires: {torch: "<2.16"}
also_raised_as:
  - "TorchScript requires source access in order to carry out compilation"
expect:
  - raises: OSError
    message: could not get source code
known_by: [get_source_lines_and_file]
