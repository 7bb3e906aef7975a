title: Two copies of the OpenMP runtime are loaded, and the process aborts
nature: environment
sources:
  - https://github.com/harry0703/MoneyPrinterTurbo/issues/90
  - https://github.com/kuaikuaikim/dface/issues/36
  - https://github.com/HiLab-git/MIDeepSeg/issues/4
cause: >-
  A second copy of the OpenMP runtime started in one process, which makes it abort. torch's wheels for Windows and macOS
  bring a copy, and so do conda's MKL and packages such as FAISS and CTranslate2. In a notebook, the kernel just dies.
advice: >-
  Make a new environment, and take torch, NumPy and the other native packages all from pip or all from conda. If two
  of them still bring a copy, run them in separate processes. `KMP_DUPLICATE_LIB_OK=TRUE` only turns the check off,
  and can lead to crashes or wrong results.
no_workaround: Only an environment with one runtime helps, which a script cannot supply.
requires: {platform: windows}
slow: true
also_raised_as:
  - "Error #15: Initializing lib...already initialized"
  - "Error #15: Initializing libiomp5"
  - "multiple copies of the OpenMP runtime have been linked into the program"
expect:
  # The child prints the message and aborts, which is status 3 on Windows.
  - raises: CalledProcessError
    message: "two_runtimes.py']' returned non-zero exit status 3"
