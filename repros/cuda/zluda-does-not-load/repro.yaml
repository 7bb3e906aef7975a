title: ZLUDA does not load, usually for want of the HIP SDK that it was built for
nature: environment
sources:
  - https://github.com/Nerogar/OneTrainer/issues/911
  - https://github.com/vladmandic/sdnext/issues/4259
  - https://github.com/lshqqytiger/ZLUDA/issues/3
cause: >-
  ZLUDA runs a CUDA build of torch on an AMD GPU, and Windows could not load one of its libraries, or one that they
  need. Each build of ZLUDA needs one version of AMD's HIP SDK: `hiprtc0507.dll`, for example, is from 5.7. Often
  another version is installed or `HIP_PATH` is wrong, or the ZLUDA folder is incomplete or out of date. The program may
  go on without the GPU.
advice: >-
  Check whether the file in the message exists. Install the HIP SDK version that the program's guide names, point
  `HIP_PATH` at it, and put its `bin` folder on `PATH`. Then update the program, and delete its ZLUDA folder so that it
  is fetched again; look also in your antivirus's quarantine. With an NVIDIA card, switch ZLUDA off.
no_workaround: It takes the matching HIP SDK, which a script cannot supply.
requires: {platform: windows}
fresh: true
also_raised_as:
  - "Failed to load ZLUDA: Could not find module"
  - "hiprtc0507.dll not found"
  - "hiprtc0507.dll was not found"
expect:
  # It passes without ZLUDA, and where its HIP SDK is installed too.
  - any_of:
      - raises: FileNotFoundError
        message: "Could not find module '...zluda\\nvcuda.dll'"
      - ok: true
