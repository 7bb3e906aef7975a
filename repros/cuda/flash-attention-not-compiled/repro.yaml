title: Attention warns that the build has no flash attention
nature: environment
sources:
  - https://github.com/kijai/ComfyUI-CogVideoXWrapper/issues/97
  - https://github.com/oobabooga/textgen/issues/5705
cause: >-
  `scaled_dot_product_attention` tried its flash kernel, which this build lacks, as many builds for Windows do. It
  goes on with another kernel, which may be slower. The warning explains an error after it only if that says `No
  available kernel`.
advice: >-
  The warning needs no action; if the program crashed, look for another error after it. Installing the `flash-attn`
  package does not change it, as torch does not use that package. The official CUDA build for Linux, also under WSL 2,
  has the kernel.
no_workaround: The warning is harmless, and only another build has the kernel.
requires: {gpu: true, platform: windows, torch: ">=2.2"}
expect:
  # It passes in builds that have the kernel, or that do not try it.
  - any_of:
      - warns: UserWarning
        message: "Torch was not compiled with flash attention"
      - ok: true
