title: The system refuses a request of CUDA, often one for pinned memory
nature: environment
sources:
  - https://github.com/FalkonML/falkon/issues/31
  - https://github.com/vllm-project/vllm/issues/43473
  - https://github.com/pytorch/pytorch/issues/13117
cause: >-
  CUDA asked the operating system for something and was refused. Often that is pinned (page-locked) main memory, of
  which some systems grant much less than their RAM. On Windows it can also be the sharing of a GPU tensor with another
  process.
advice: >-
  Check the free RAM and the container's limits. If the traceback shows pinning, pin less, or set `pin_memory=False` in
  the DataLoader or the offloading settings; if a library pins with no such setting, update it or choose another
  backend. If it shows a worker process, let the dataset return CPU tensors.
requires: {gpu: true}
also_raised_as:
  - "cuda runtime error (...) : OS call failed or operation not supported"
expect:
  # It passes where the system grants the memory.
  - any_of:
      - raises: RuntimeError
        message: "CUDA error: OS call failed or operation not supported on this OS"
      - raises: AcceleratorError
        message: "CUDA error: OS call failed or operation not supported on this OS"
      - ok: true
