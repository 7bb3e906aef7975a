title: Flash attention's backward pass does not support this GPU
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/98140
  - https://github.com/Dao-AILab/flash-attention/issues/51
  - https://github.com/pytorch/pytorch/issues/136979
cause: >-
  Early FlashAttention, which torch 2.0 and 2.1 contain, checked the GPU's type and refused it. Usually that is its
  backward kernel, which takes heads wider than 64 only on an A100 or an H100. The forward pass runs on other GPUs too,
  so the error comes at `backward()`.
advice: >-
  Upgrade torch to 2.2 or later, and `flash-attn` to version 2 if the traceback shows it. Or switch flash attention off:
  in torch with `torch.backends.cuda.enable_flash_sdp(False)`, as the workaround does, or with the program's own
  setting.
requires: {gpu: true, torch: ">=2.0"}
expect:
  # It depends on the GPU.
  - when: {torch: "<2.2"}
    any_of:
      - raises: RuntimeError
        message: "Expected is_sm80 to be true"
      - raises: RuntimeError
        message: "Expected is_sm80 || is_sm90 to be true"
      - ok: true
