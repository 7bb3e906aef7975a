title: autograd.grad is used through reentrant gradient checkpointing
nature: misuse
sources:
  - https://github.com/kakaobrain/rq-vae-transformer/issues/26
  - https://github.com/pytorch/pytorch/issues/51743
cause: >-
  The older, reentrant kind of gradient checkpointing works only with a plain `backward()`. Here `torch.autograd.grad`
  or `backward(inputs=...)` passes through it, as in a gradient penalty, guidance or an adaptive loss weight.
advice: >-
  Pass `use_reentrant=False` to `checkpoint`; in Transformers, put it in `gradient_checkpointing_kwargs`. If you cannot,
  turn gradient checkpointing off, which takes more memory.
requires: {torch: ">=1.11"}
expect:
  - when: {torch: "<2.4"}
    raises: RuntimeError
    message: Checkpointing is not compatible with .grad()
  - raises: RuntimeError
    message: torch.utils.checkpoint is incompatible with .grad()
