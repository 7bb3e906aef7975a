title: stft requires return_complex, and istft a complex input
nature: breaking-change
sources:
  - https://github.com/pytorch/pytorch/pull/86724
  - https://github.com/alibabasglab/D2Former/issues/4
cause: >-
  `stft` used to return real and imaginary parts in a last dimension of size 2 unless told otherwise, and `istft` took
  that layout. After a long deprecation, 2.0 removed both.
advice: >-
  Pass `return_complex=True` to `stft`, and apply `torch.view_as_real` to the result where later code expects the old
  layout. Give `istft` `torch.view_as_complex(x.contiguous())`. If the call is in a library, update it.
also_raised_as:
  - "istft requires a complex-valued input tensor"
expect:
  - when: {torch: ">=2.0"}
    raises: RuntimeError
    message: "stft requires the return_complex parameter"
