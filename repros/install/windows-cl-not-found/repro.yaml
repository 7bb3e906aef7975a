title: On Windows, torch finds no C++ compiler
nature: environment
sources:
  - https://github.com/loscrossos/core_zonos/issues/1
  - https://github.com/BuffMcBigHuge/ComfyUI-Zonos/issues/7
  - https://github.com/pytorch/pytorch/issues/157458
cause: >-
  torch compiles extensions and Inductor's C++ with Microsoft's `cl.exe`, which is not on `PATH`. Installing Visual
  Studio does not put it there. `torch.compile` needs it for work on the CPU, and can ask for it even where the model
  is on a GPU.
advice: >-
  Install Visual Studio's Build Tools with the C++ workload, and start Python from its x64 Native Tools prompt, or
  after `vcvarsall.bat x64`. For `torch.compile`, you can do without the speed-up: set `TORCHDYNAMO_DISABLE=1`, or
  choose a backend that compiles nothing, as the workaround does.
requires: {platform: windows, torch: ">=2.5"}
slow: true
also_raised_as:
  - "Command '['where', 'cl']' returned non-zero exit status"
  - "Could not find MSVC/GCC/CLANG installation on this computer"
also_warned_as:
  - "Error checking compiler version for cl"
look_alikes:
  # The compiler ran, and its output could not be read
  - "compiler version for cl...codec can't decode"
  - "compiler version for clang"
expect:
  - raises: RuntimeError
    message: "Compiler: cl is not found"
