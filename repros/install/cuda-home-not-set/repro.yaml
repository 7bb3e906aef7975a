title: A package that compiles CUDA code does not find the CUDA toolkit
nature: environment
sources:
  - https://github.com/CSAILVision/gandissect/issues/19
  - https://github.com/OpenBMB/CPM-Live/issues/244
cause: >-
  Building a CUDA extension takes the CUDA toolkit with its compiler, `nvcc`, which neither torch's wheels nor the
  driver bring. torch looks for it in `CUDA_HOME`, in `CUDA_PATH`, on `PATH` and in the usual folder. No `nvcc` was
  found: usually the toolkit is not installed, or the variable is wrong. A recent CPU build of torch does not look at
  all, even where the variable is set.
advice: >-
  If the code will not run on an NVIDIA GPU, as on a Mac, leave its CUDA part out. Otherwise, if `torch.version.cuda` is
  None, install a CUDA build of torch first. Then install the toolkit of that version, and set `CUDA_HOME` to the one
  folder that holds `bin/nvcc`, with no `:` before or after it. A prebuilt wheel of the extension needs no toolkit, and
  DeepSpeed, which checks on import, can be uninstalled if you do not use it. Your own setup.py can build the CPU part
  alone, as the workaround does.
# Other builds would find a toolkit that the machine has.
requires: {build: cpu, torch: ">=2.3", modules: [setuptools]}
costly: true
also_raised_as:
  - "was requested, but nvcc was not found"
  - "CUDA_HOME does not exist, unable to compile CUDA op"
  - "such file or directory: '...bin/nvcc'"
  - "FileNotFoundError: [Errno 2] No such file or directory: '...bin/nvcc'"
  - "bin/nvcc: not found"
  - "name 'bare_metal_version' is not defined"
  - "Could not find nvcc and default cuda_home="
expect:
  - raises: OSError
    message: "CUDA_HOME environment variable is not set"
