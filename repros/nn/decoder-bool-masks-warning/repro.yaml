title: Two boolean masks draw a mismatched-type warning from a transformer decoder
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/96103
cause: >-
  In 2.0.0 the masks are checked more than once on their way to the attention kernel. The first check turns only the
  padding mask into floats, so the next one finds two different types and blames the caller. If the masks really
  differ in dtype, the warning is right.
advice: >-
  Upgrade, or pass both masks as floats, with `-inf` where attention is forbidden and 0 elsewhere.
expect:
  - when: {torch: "==2.0.0"}
    warns: UserWarning
    message: "Support for mismatched key_padding_mask and attn_mask is deprecated"
