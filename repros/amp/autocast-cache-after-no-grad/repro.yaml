title: A no_grad pass inside autocast cuts later passes off from the weights
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/112583
  - https://github.com/pytorch/pytorch/pull/165068
cause: >-
  Autocast casts each weight once and keeps the copy until its outermost block ends. A copy made under `no_grad` has
  no link to the weight, and the training pass reuses it. If nothing else needs a gradient, `backward()` raises;
  otherwise those weights are silently left out.
advice: >-
  Give the `no_grad` pass an autocast block of its own, call `torch.clear_autocast_cache()` after it, or upgrade to
  2.11.
# Its traceback is that of loss-has-no-grad-fn.
known_by: []
expect:
  - when: {torch: "<2.11"}
    raises: RuntimeError
    message: "element 0 of tensors does not require grad and does not have a grad_fn"
