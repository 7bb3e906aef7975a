title: A library passes enable_gqa to an attention function that lacks it
nature: environment
sources:
  - https://github.com/huggingface/diffusers/issues/11959
  - https://github.com/QwenLM/Qwen-Image/issues/65
cause: >-
  `scaled_dot_product_attention` has taken `enable_gqa` since 2.5. Diffusers 0.35 passes it whatever torch's version
  is. A replacement for the function, put in by another package, can lack the argument on any release.
advice: >-
  Upgrade torch to 2.5 or later. If you have that already, look for a package that replaces the function. In your own
  code, leave the argument out. If keys and values have fewer heads than the query, repeat them, as the workaround
  does.
requires: {torch: ">=2.0"}
expect:
  - when: {torch: "<2.5"}
    raises: TypeError
    message: "scaled_dot_product_attention() got an unexpected keyword argument 'enable_gqa'"
