title: The number of inter-op threads is set a second time or too late
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/87960
  - https://github.com/MIC-DKFZ/nnUNet/issues/1451
  - https://github.com/pytorch/pytorch/pull/114420
cause: >-
  The size of the inter-op thread pool can be set only once in a process, and only before the pool is used. A second
  call fails even with the same value. Until 2.1.2 the Python binding did not catch the C++ error, so the process
  aborted.
advice: >-
  Find the calls of `torch.set_num_interop_threads`, also in libraries. Make just one, at start-up, or only when
  `torch.get_num_interop_threads()` differs from the value that you want.
expect:
  - when: {torch: "<2.1.2"}
    crash: true
  - raises: RuntimeError
    refusal: true
    message: cannot set number of interop threads after parallel work has started or set_num_interop_threads called
