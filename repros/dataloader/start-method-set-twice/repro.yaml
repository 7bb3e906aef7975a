title: The start method of multiprocessing is set when it is already fixed
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/3492
cause: >-
  A process can choose its start method once. It was chosen already, by an earlier call, by a library that used
  `multiprocessing`, or by an earlier run of a notebook's cell. A spawned child that reruns an unguarded call fails in
  the same way.
advice: >-
  Add `force=True` to the `set_start_method` call in the traceback, and in a script put it under `if __name__ ==
  "__main__":`. If the call is a library's, remove any earlier one of your own. Or leave the default alone, and use
  `get_context("spawn")`, or a DataLoader's `multiprocessing_context="spawn"`.
expect:
  - raises: RuntimeError
    message: "context has already been set"
