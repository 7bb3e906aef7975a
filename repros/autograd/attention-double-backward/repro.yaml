title: Second derivatives through attention are not implemented
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/116350
cause: >-
  `MultiheadAttention` with `need_weights=False`, as in the Transformer layers, calls `scaled_dot_product_attention`.
  That function, also when called directly, picks a fused kernel where it can, since 2.1 on the CPU too. The fused
  backward has no derivative of its own, so gradient penalties and Hessians fail.
advice: >-
  Give `MultiheadAttention` `need_weights=True`, which computes attention with ordinary operations. From 2.3 you can
  instead run the forward pass under `torch.nn.attention.sdpa_kernel(SDPBackend.MATH)`.
expect:
  - when: {torch: ">=2.1"}
    raises: RuntimeError
    message: "derivative for aten::_scaled_dot_product_..._attention..._backward is not implemented"
