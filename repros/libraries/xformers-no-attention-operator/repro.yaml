title: xFormers has no attention kernel for these inputs, or its kernels did not load
nature: environment
sources:
  - https://github.com/yangjianxin1/Firefly/issues/258
  - https://github.com/kijai/ComfyUI-DepthAnythingV2/issues/27
  - https://github.com/facebookresearch/xformers/issues/1143
cause: >-
  `No operator found` lists why each kernel was refused: the tensors' device, dtype, mask or head size (as in
  `shape[-1] % 8 != 0`), or a GPU that is too old or too new. `xFormers can't load C++/CUDA extensions` and `wasn't
  build with CUDA support` mean instead that its compiled library did not load. That is usually because it was built
  for another torch, or torch is a CPU build. Many programs go on without it after that warning.
advice: >-
  Read the reasons, above all those for `cutlass`, the most general kernel. If the library did not load, run `python -m
  xformers.info`, and install the xFormers for your torch and CUDA; a torch that ends in `+cpu` must be replaced first.
  If the reasons name the device or dtype, change those; for a head size or a GPU that no kernel takes, turn xFormers
  off. torch's `scaled_dot_product_attention` does the same job, as in the workaround, and many applications turn to it
  once xFormers is uninstalled.
requires: {gpu: true, platform: linux, torch: ">=2.6", python: ">=3.9,<3.13"}
packages: ["xformers==0.0.28.post3"]
# With the Triton of torch 2.7 and later, this xFormers would fail on import, with another error.
env:
  XFORMERS_FORCE_DISABLE_TRITON: "1"
slow: true
also_raised_as:
  - "No operator found for `memory_efficient_attention_backward`"
  - "No such operator xformers::efficient_attention_forward"
  - "xformers wasn't built with CUDA support"
  - "xFormers wasn't build with CUDA support"
also_warned_as:
  - "xFormers can't load C++/CUDA extensions"
expect:
  - raises: NotImplementedError
    message: "No operator found for `memory_efficient_attention_forward` with inputs"
