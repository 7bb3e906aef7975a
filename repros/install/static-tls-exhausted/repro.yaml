title: A library is loaded too late to get its thread-local storage
nature: environment
sources:
  - https://github.com/NVIDIA-AI-IOT/torch2trt/issues/563
  - https://github.com/triton-inference-server/server/issues/4952
  - https://github.com/pytorch/pytorch/issues/2575
cause: >-
  Some libraries need static thread-local storage, of which glibc keeps only a small reserve for those that are loaded
  after the program has started. That reserve did not suffice, usually because earlier imports had used it up; the
  machine is not out of memory. It is common with libgomp on ARM machines such as a Jetson, and with an old glibc.
advice: >-
  Move the import that fails to the top of the program, above those of other large packages. If the message names a
  library, you can instead put its full path in `LD_PRELOAD` before Python starts, for a notebook before its server
  starts.
requires: {platform: linux, compiler: true}
no_workaround: The library has to be loaded earlier, which for one this large means before Python starts.
costly: true
also_raised_as:
  - "cannot load any more object with static TLS"
expect:
  - raises: OSError
    message: "cannot allocate memory in static TLS block"
