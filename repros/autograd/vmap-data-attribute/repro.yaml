title: Reading a tensor's .data inside vmap segfaults or is refused
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/97161
  - https://github.com/pytorch/pytorch/pull/97857
cause: >-
  Inside `vmap` a tensor is a batched wrapper, for which `.data` is not supported. Reading it crashed the process
  until 2.0.1 added an error. The access is often in library code that the mapped function calls.
advice: >-
  Use `x.detach()` in place of `x.data`. If the access is in code that you cannot change, loop over the batch.
requires: {torch: ">=2.0"}
expect:
  - when: {torch: "<2.0.1"}
    crash: true
  - raises: RuntimeError
    refusal: true
    message: accessing `data` under vmap transform is not allowed
