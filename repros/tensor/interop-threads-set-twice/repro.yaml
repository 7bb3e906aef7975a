title: Setting the number of inter-op threads a second time aborts or raises
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/87960
  - https://github.com/MIC-DKFZ/nnUNet/issues/1451
  - https://github.com/pytorch/pytorch/pull/114420
cause: >-
  The size of the inter-op thread pool can be set only once in a process, even to the same value. A function that sets
  it therefore fails on its second call. Until 2.1.2 the Python binding did not catch the C++ error, so the process
  aborted.
advice: >-
  Call `torch.set_num_interop_threads` once at start-up, or only when `torch.get_num_interop_threads()` differs from
  the value that you want.
expect:
  - when: {torch: "<2.1.2"}
    crash: true
  - raises: RuntimeError
    refusal: true
    message: cannot set number of interop threads after parallel work has started or set_num_interop_threads called
