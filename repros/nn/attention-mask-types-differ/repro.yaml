title: Attention warns that its two masks have different dtypes
nature: misuse
sources:
  - https://github.com/wfondrie/depthcharge/pull/30
  - https://github.com/pytorch/pytorch/pull/92733
cause: >-
  Since 2.0, attention warns when `attn_mask` and `key_padding_mask` have different dtypes. The usual pair is a causal
  mask of 0 and `-inf`, as `generate_square_subsequent_mask` makes it, and a boolean padding mask. 2.0.0 also warns
  when both masks are boolean.
advice: >-
  Nothing needs doing yet, as the masks still work. To end the warning, give both one dtype: floats with `-inf` where
  attention is forbidden and 0 elsewhere, or, after 2.0.0, booleans. For such a float mask, `mask.isinf()` is the
  boolean form.
expect:
  - when: {torch: ">=2.0"}
    warns: UserWarning
    message: "Support for mismatched key_padding_mask and attn_mask is deprecated"
