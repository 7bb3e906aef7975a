title: Sending a tensor to one's own rank segfaults with gloo or is refused
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/83912
  - https://github.com/pytorch/gloo/issues/344
cause: >-
  Gloo has no connection from a rank to itself, and sending dereferenced the missing one. Later releases check the
  destination in `dist.send`. A ring or an all-to-all loop gets here when it does not skip its own rank, or runs with
  one process.
advice: >-
  Copy the tensor locally when the peer is your own rank, and send only to the others.
requires: {platform: linux}
expect:
  - when: {torch: "<2.0"}
    crash: true
  - raises: ValueError
    refusal: true
    message: destination rank should not be the same as the rank of the current process
