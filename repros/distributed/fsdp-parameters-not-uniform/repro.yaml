title: FSDP cannot flatten parameters that differ in dtype or in being frozen
nature: misuse
sources:
  - https://github.com/huggingface/peft/issues/484
  - https://github.com/huggingface/peft/issues/1702
cause: >-
  FSDP joins the parameters of each wrapped unit into one flat tensor, which has one floating-point dtype. Unless
  `use_orig_params` is on, they must also be all frozen or all trained. The usual case is LoRA, which adds trainable
  float32 adapters to a frozen model in half precision or with quantised, integer weights.
advice: >-
  For `dtype`, convert the whole model to one type before wrapping; with QLoRA, set `bnb_4bit_quant_storage` to that
  type. For `requires_grad`, pass `use_orig_params=True`. Or wrap the adapters as units of their own, as PEFT's
  `fsdp_auto_wrap_policy` does.
requires: {gpu: true, platform: linux, torch: ">=2.1"}
env:
  NCCL_SOCKET_IFNAME: lo
  NCCL_IB_DISABLE: "1"
  NCCL_RAS_ENABLE: "0"
also_raised_as:
  - "`FlatParameter` requires uniform"
  - "Cannot flatten integer dtype tensors"
expect:
  - raises: ValueError
    message: "Must flatten tensors with uniform"
