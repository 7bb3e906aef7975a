title: FlashAttention refuses the GPU, usually because the GPU is too old
nature: environment
sources:
  - https://github.com/if-ai/ComfyUI-IF_Trellis/issues/40
cause: >-
  FlashAttention 2 needs compute capability 8.0 or more, as in the RTX 30 series and the A100, and version 1 needs 7.5.
  The T4, the V100 and the RTX 20 series are older. Many models choose FlashAttention whenever it is installed.
advice: >-
  If the GPU is newer than your `flash-attn`, as an H100 or an RTX 50 can be, upgrade that package. Otherwise choose
  another attention: `attn_implementation="sdpa"` or `"eager"` in Transformers, or the program's own setting.
  Uninstalling `flash-attn` often has that effect. With several GPUs, hide the older ones with `CUDA_VISIBLE_DEVICES`.
requires: {gpu: true, torch: ">=2.0", modules: [flash_attn]}
also_raised_as:
  - "Expected is_sm8x || is_sm75 to be true"
  - "Expected is_sm90 || is_sm8x || is_sm75 to be true"
expect:
  # It depends on the GPU.
  - any_of:
      - raises: RuntimeError
        message: "FlashAttention only supports Ampere GPUs or newer"
      - ok: true
