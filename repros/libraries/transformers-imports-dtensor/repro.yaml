title: DTensor is imported from where this torch does not have it
nature: environment
sources:
  - https://github.com/huggingface/transformers/issues/38639
  - https://github.com/huggingface/transformers/issues/47479
  - https://github.com/huggingface/transformers/pull/38250
cause: >-
  This torch has no `DTensor` in `torch.distributed.tensor`, where it moved from `torch.distributed._tensor` in 2.5.
  Some libraries import it from the new place beside an older torch. Transformers 4.52.4 does so when a model is saved,
  also on one device.
advice: >-
  Upgrade torch to 2.5 or later, or install a release of the library in the last frame from the time of your torch. In
  your own code, fall back to the old module, as the workaround does.
requires: {torch: ">=2.0", platform: linux}
costly: true
expect:
  - when: {torch: "<2.5"}
    raises: ImportError
    message: "cannot import name 'DTensor' from 'torch.distributed.tensor'"
