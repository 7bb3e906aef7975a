title: An operation on a sparse tensor is not supported on Apple's GPU
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/141320
  - https://github.com/pytorch/pytorch/issues/141711
  - https://github.com/pytorch/pytorch/issues/87886
cause: >-
  The MPS backend of this torch has no kernel for this operation on sparse tensors, and older releases have none at
  all. Moving a model to `mps` is enough if it has a sparse buffer, as OpenAI's Whisper does.
advice: >-
  Run the failing step, or the whole model, on the CPU. For Whisper, pass `--device cpu`. If the tensor is yours, you
  can make it dense with `to_dense()` before moving it. A newer release may have the kernel.
requires: {platform: macos, torch: ">=1.13,<2.8"}
expect:
  - raises: NotImplementedError
    message: "with arguments from the 'SparseMPS' backend"
