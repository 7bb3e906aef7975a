title: A lambda or a local function or class cannot be pickled, as for a DataLoader's workers
nature: misuse
sources:
  - https://github.com/openai/CLIP/pull/151
  - https://github.com/HazyResearch/cartridges/issues/20
cause: >-
  Pickle stores a function or class by its name, so it cannot store a lambda or one that is defined inside a function. A
  DataLoader pickles its dataset and `collate_fn` for its workers on Windows and macOS, and on Linux from Python 3.14.
  Other spawned processes get their arguments in the same way.
advice: >-
  Find the object that the message names. If it is yours, define it at the top level of a module, and bind its arguments
  with `functools.partial`. If it is a library's, make it inside the process that uses it. For a DataLoader,
  `num_workers=0` needs no pickling, as in the workaround. An `EOFError: Ran out of input` from the child is only a
  consequence.
also_raised_as:
  - "Can't get local object"
  - "Can't pickle <function <lambda> at"
expect:
  - raises: AttributeError
    message: "Can't pickle local object"
