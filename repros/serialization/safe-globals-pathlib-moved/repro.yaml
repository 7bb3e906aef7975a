title: torch.load refuses a PosixPath, and on Python 3.13 allowing the class is not enough
nature: environment
sources:
  - https://github.com/ayutaz/piper-plus/pull/619
  - https://github.com/ultralytics/ultralytics/pull/25258
cause: >-
  The checkpoint holds a path, which `weights_only=True` refuses unless its class is allowed. `add_safe_globals` lists a
  class under its `__module__` and name in the running Python, while the unpickler looks up the name that is in the
  file. Python 3.13 alone defines the path classes in `pathlib._local`, so such an entry does not match a checkpoint
  that another Python wrote.
advice: >-
  Before your code or a library loads the file, allow the class under the name in the file:
  `add_safe_globals([(pathlib.PosixPath, "pathlib.PosixPath")])` in releases that accept such pairs, or else a subclass
  with that module and name. In new checkpoints, store paths as strings.
requires: {torch: ">=2.4", platform: [linux, macos]}
# Python's version shows in the paths of a log. Recorded tracebacks have no such paths, so they need the line.
known_by: [python3.13, 'state = torch.load("checkpoint.pt", weights_only=True)']
expect:
  - when: {python: "==3.13"}
    raises: UnpicklingError
    message: GLOBAL pathlib.PosixPath was not an allowed global by default
