title: A file is saved into a folder that is not found
nature: misuse
sources:
  - https://github.com/twjiang/graphSAGE-pytorch/issues/35
  - https://github.com/RVC-Boss/GPT-SoVITS/issues/498
cause: >-
  The folder of the path was not found. `torch.save` makes no folders, and a relative path starts from the current one.
  On Windows, some releases also say this of a folder that exists, if its path has characters outside ASCII.
advice: >-
  Check the path in the message, and make its folder first, as with `os.makedirs(folder, exist_ok=True)`. If the folder
  is there, open the file yourself with `open(path, "wb")` and pass that to `torch.save`.
expect:
  - when: {torch: "<1.13"}
    raises: FileNotFoundError
    message: No such file or directory
    known_by: [torch.save]
  - raises: RuntimeError
    message: "Parent directory ... does not exist"
