title: The NVIDIA driver is too old for the CUDA of torch or another package, or is missing
nature: environment
sources:
  - https://github.com/lllyasviel/Fooocus/issues/1313
  - https://github.com/zai-org/ChatGLM3/issues/100
  - https://github.com/vllm-project/vllm/issues/1283
cause: >-
  torch and other packages bring their own CUDA libraries but use the machine's driver, which must support that version
  of CUDA. "Found version 11040" means that the driver supports up to 11.4. A plain `pip install torch` takes a build
  for a recent CUDA, whatever the driver. An error about PTX usually means code from a newer CUDA compiler than the
  driver knows.
advice: >-
  Compare the CUDA version that `nvidia-smi` shows with `torch.version.cuda`, or with that of the failing package or
  container image. Update the driver, or install one if there is none; without an NVIDIA GPU, choose the CPU. Where you
  cannot update it, install builds for a CUDA no newer than the driver's, which may mean an older release; if it happens
  while pip builds a package, add `--no-build-isolation`.
no_workaround: It takes another driver or another build, and a script can supply neither.
requires: {gpu: true}
also_raised_as:
  - "CUDA error: CUDA driver version is insufficient"
  - "cuda runtime error (35) : CUDA driver version is insufficient"
  - "CUDA error: the provided PTX was compiled with an unsupported toolchain"
  - "CUDA failed with error CUDA driver version is insufficient"
  - "nvidia-container-cli: requirement error: unsatisfied condition: cuda>="
expect:
  # It passes with a driver that is new enough.
  - any_of:
      - raises: RuntimeError
        message: "The NVIDIA driver on your system is too old"
      - ok: true
