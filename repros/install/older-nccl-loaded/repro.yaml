title: torch or an extension needs a function that the loaded NCCL lacks
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/119932
  - https://github.com/NVIDIA/nccl/issues/1180
  - https://github.com/VichyTong/CodeJudge/issues/2
cause: >-
  torch's CUDA library, or an extension, needs the NCCL that it was built with, and the loader has found a libnccl.so.2
  that lacks the function in the message. That copy is the system's, or another package's. `nvidia-nccl-cu11` and
  `nvidia-nccl-cu12` install the same file, so one can overwrite the other.
advice: >-
  Run `ldd` on the library in the message to see which libnccl.so.2 it gets. If that lies outside your environment, take
  it out of `LD_LIBRARY_PATH` and `LD_PRELOAD`. Otherwise uninstall every `nvidia-nccl-*` package and install torch
  again, which brings the version that it pins; an extension must be built for that version too.
no_workaround: Only removing the other NCCL helps, and without it the script is a bare import.
requires: {build: cuda, platform: linux, compiler: true}
fresh: true
costly: true
expect:
  - when: {torch: ">=2.0"}
    raises: ImportError
    message: "undefined symbol: nccl"
