title: Foreach Adam fails when the default dtype is float64
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/111671
  - https://github.com/pytorch/pytorch/issues/110940
cause: >-
  Adam created its step counter in the default dtype. In 2.1 the foreach implementation groups tensors by dtype, and
  lets only a float32 counter differ from the parameters. On a GPU, where foreach is the default and the counter stays
  on the CPU, float64 parameters fail too.
advice: >-
  Upgrade, or pass `foreach=False`. Leaving the default dtype alone and converting the model also avoids it.
requires: {torch: ">=1.12"}
# Its traceback is that of optimizer-state-mismatch.
known_by: []
expect:
  - when: {torch: "==2.1.*"}
    raises: RuntimeError
    message: "Tensors of the same index must be on the same device and the same dtype except `step` tensors"
