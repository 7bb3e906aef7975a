title: A rank sends a tensor to itself, which is refused or segfaults with gloo
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/83912
  - https://github.com/pytorch/gloo/issues/344
cause: >-
  The destination of a send is the rank that sends. `dist.send` refuses that, and before 2.0 gloo crashed, as it has no
  connection from a rank to itself. A ring or an all-to-all loop gets here when it does not skip its own rank, or runs
  with one process.
advice: >-
  Check how the destination is computed, and that the job has as many processes as the code expects. Copy the tensor
  locally when the peer is your own rank, and send only to the others.
requires: {platform: linux}
expect:
  - when: {torch: "<2.0"}
    crash: true
  - raises: ValueError
    refusal: true
    message: destination rank should not be the same as the rank of the current process
