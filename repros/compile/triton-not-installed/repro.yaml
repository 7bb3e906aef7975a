title: Triton is missing or does not load
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/136361
  - https://github.com/analogdevicesinc/ai8x-training/issues/329
  - https://github.com/karpathy/autoresearch/pull/232
cause: >-
  `torch.compile` on a GPU, and many libraries, write their kernels in Triton, which is not installed, does not load
  or does not suit this torch. On Linux it normally comes with torch's CUDA wheel. The `triton` package has no builds
  for Windows or macOS. xFormers' `A matching Triton is not available` is harmless, and so is the traceback that it
  may print through `_is_triton_available`.
advice: >-
  Run `python -c "import triton"` in the same environment to see whether it is missing or broken. On Linux, reinstall
  torch with its dependencies, which pin the right Triton; if pip finds no such version, try an older Python. On
  Windows, install the `triton-windows` that suits your torch, with a current Visual C++ Redistributable, or use WSL 2.
  Or switch off what needs it: `TORCHDYNAMO_DISABLE=1` or the workaround's backend does so for `torch.compile`, at the
  cost of its speed-up.
requires: {gpu: true, platform: windows, torch: ">=2.3"}
slow: true
also_warned_as:
  - "A matching Triton is not available, some optimizations will not be enabled"
also_raised_as:
  - "DLL load failed while importing libtriton"
  - "No matching distribution found for triton==2"
  - "No matching distribution found for triton==3"
  - "satisfies the requirement triton (from versions"
  - "import triton ModuleNotFoundError: No module named 'triton'"
  - "import triton.language as tl ModuleNotFoundError: No module named 'triton'"
known_by_class: [TritonMissing]
expect:
  - when: {torch: "<2.7"}
    raises: RuntimeError
    message: "Cannot find a working triton installation"
  - raises: TritonMissing
    message: "Cannot find a working triton installation"
