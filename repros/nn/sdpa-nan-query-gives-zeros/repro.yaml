title: scaled_dot_product_attention on CPU turns a NaN query into zeros
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/141128
cause: >-
  Since 2.5, the fused CPU kernel can return zeros for a query that holds NaN, as it does for a short sequence, where
  earlier releases return NaN. A model that has diverged can thus give finite outputs, and pass a check for NaN.
advice: >-
  Check the inputs with `isfinite()`, or write the attention out with `softmax` while looking for the source of a NaN.
requires: {torch: ">=2.0"}
expect:
  - when: {torch: ">=2.5"}
    wrong: true
