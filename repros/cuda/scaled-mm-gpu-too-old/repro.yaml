title: This torch does not support matrix products in float8 on this GPU
nature: environment
sources:
  - https://github.com/kijai/ComfyUI-HunyuanVideoWrapper/issues/98
  - https://github.com/kijai/ComfyUI-PyramidFlowWrapper/issues/43
cause: >-
  `torch._scaled_mm` multiplies in float8, and this GPU is not among those that the message allows. The hardware for it
  came with the RTX 40 series, the H100 and AMD's MI300. Older GPUs, such as the A100 and the RTX 30 series, can only
  store weights in that type.
advice: >-
  Switch off the option or the quantization that computes in float8. In ComfyUI's loaders, choose a quantization without
  `_fast`. The weights can stay in float8 if they are converted for each product, as the workaround does. On an RTX 40
  series card, upgrade torch.
requires: {gpu: true, torch: ">=2.2"}
expect:
  # It passes on a GPU that has float8 hardware.
  - any_of:
      - raises: RuntimeError
        message: "torch._scaled_mm is only supported on ...devices with compute capability"
      - ok: true
