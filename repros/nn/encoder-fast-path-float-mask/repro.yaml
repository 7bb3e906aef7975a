title: TransformerEncoderLayer treats an additive attention bias as a boolean mask at inference
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/118628
  - https://github.com/pytorch/pytorch/issues/107084
  - https://github.com/pytorch/pytorch/pull/87377
cause: >-
  In eval mode and without gradients, a batch-first layer takes a fused path that converts `src_mask` to booleans.
  Every non-zero bias then hides its position completely, and a row without any zero becomes NaN. In 1.12.0, that path
  refuses a mask of this shape instead, with an error about `attn_mask->sizes()`.
advice: >-
  Keep the layer off the fused path by running it with gradients enabled, which works only if its weights or input
  require them, or call `torch.backends.mha.set_fastpath_enabled(False)` where that exists.
expect:
  - when: {torch: "==1.12.0"}
    raises: RuntimeError
    message: "Expected attn_mask->sizes()[...] == batch_size to be true, but got false"
  - when: {torch: ">=2.0"}
    wrong: true
