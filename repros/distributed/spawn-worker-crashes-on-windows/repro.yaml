title: On Windows, a spawned process ends with an exit code such as 3221225477
nature: environment
sources:
  - https://github.com/RVC-Boss/GPT-SoVITS/issues/1930
  - https://github.com/RVC-Boss/GPT-SoVITS/issues/2282
cause: >-
  An exit code this large is the status with which Windows ended a process whose native code crashed, so there is no
  traceback from it. 3221225477 is an access violation, 3221225620 a division by zero, and 3221225725 a stack
  overflow. The code does not say which library crashed.
advice: >-
  Set `PYTHONFAULTHANDLER=1` to see the line. Check that the build of torch supports the GPU: the RTX 50 series needs
  torch 2.7 or later, built for CUDA 12.8 or later, and many packaged programs bring an older one. Check too that memory
  and the paging file are not full. With one GPU, leave out `DistributedDataParallel`, and call the worker's function
  directly.
no_workaround: The remedy depends on which native code crashed, and the exit code does not say.
# Newer Pythons drop the function with which the script crashes.
requires: {platform: windows, python: "<3.14"}
expect:
  - raises: ProcessExitedException
    message: "terminated with exit code 322122"
