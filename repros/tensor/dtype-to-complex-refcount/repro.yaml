title: Calling dtype.to_complex() many times crashes the interpreter
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/124868
  - https://github.com/pytorch/pytorch/pull/125154
cause: >-
  `dtype.to_complex()` and `dtype.to_real()` return the shared dtype object without adding a reference to it. Each
  call lowers its count by one, until Python frees an object that torch goes on using.
advice: >-
  Upgrade to 2.3.1, or get the complex type from `torch.promote_types(dtype, torch.complex64)`, which never gives a
  type narrower than complex64.
requires: {torch: ">=2.1"}
# Whether the freed object is overwritten depends on the heap, and a fork often survives.
fresh: true
expect:
  - when: {torch: ">=2.1,<2.3.1"}
    crash: true
