title: A binary needs a newer libstdc++ than the one that was loaded
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/157709
  - https://github.com/pytorch/pytorch/issues/115138
  - https://github.com/pytorch/pytorch/issues/52208
cause: >-
  The file after `required by` was compiled with a newer GCC than the libstdc++ at the start of the message. A process
  loads only one libstdc++, the first that is asked for. So an old copy of the system's can hide conda's, and an old
  one in conda can hide the system's.
advice: >-
  See which libstdc++ the message names first. If it is in a conda environment, run `conda install -c conda-forge
  libstdcxx-ng` there. Otherwise put a folder with a newer copy, such as `$CONDA_PREFIX/lib`, first on
  `LD_LIBRARY_PATH`. Or build the failing package on this machine, with the compiler that belongs to that libstdc++.
no_workaround: Only keeping the older library out helps, and without it the script is a bare import.
# In torch 1.12 and 1.13, CUDA's libraries load first, and stop at a symbol that the empty stand-in lacks.
requires: {platform: linux, compiler: true, torch: ["<1.12", ">=2.0"]}
fresh: true
costly: true
also_raised_as:
  - "version `CXXABI_1.3...' not found"
expect:
  - raises: ImportError
    message: "version `GLIBCXX_3.4...' not found"
