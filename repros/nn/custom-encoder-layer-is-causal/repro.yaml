title: TransformerEncoder passes is_causal to a custom layer that does not take it
nature: breaking-change
sources:
  - https://github.com/gzerveas/mvts_transformer/issues/68
  - https://github.com/gzerveas/mvts_transformer/issues/48
cause: >-
  Since 2.0 `TransformerEncoder` calls each layer with an `is_causal` keyword. A layer whose `forward` was written for
  the earlier three arguments does not accept it.
advice: >-
  Add `is_causal=False` to the layer's `forward`. It is only a hint about the mask, so the layer may ignore it.
known_by: [nn/modules/transformer.py]
expect:
  - when: {torch: ">=2.0"}
    raises: TypeError
    message: "forward() got an unexpected keyword argument 'is_causal'"
