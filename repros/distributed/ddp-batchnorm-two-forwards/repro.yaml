title: Two forward passes through DDP with BatchNorm break the backward pass
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/175024
  - https://github.com/pytorch/pytorch/pull/175851
cause: >-
  DDP broadcasts the module's buffers before each forward pass by copying into them in place. The second pass so bumps
  the version of the running statistics that the first saved for backward, as when a discriminator sees a real and a
  fake batch. 2.12 keeps the version counters during the broadcast.
advice: >-
  Upgrade to 2.12, or pass `broadcast_buffers=False`, which leaves each rank with its own running statistics. One
  forward pass on the concatenated batches also avoids it, but normalises them together, which changes the result.
requires: {platform: linux}
# Its traceback is that of optimizer-step-before-backward.
known_by: []
expect:
  - when: {torch: "<2.12"}
    raises: RuntimeError
    message: "modified by an inplace operation: [torch.FloatTensor [...]] is at version"
