title: gloo cannot reduce bfloat16 tensors
nature: bug
sources:
  - https://github.com/pytorch/pytorch/pull/113557
  - https://github.com/pytorch/pytorch/issues/111131
cause: >-
  The gloo backend picks its routine from a fixed list of dtypes, which lacked bfloat16. Collectives on such tensors
  fail, and so does DDP with a bfloat16 model. Any other dtype that is not on the list gives the same message.
advice: >-
  Upgrade, or convert to float32 for the collective. On GPUs, use the nccl backend.
requires: {platform: linux}
expect:
  - when: {torch: "<2.2"}
    raises: RuntimeError
    message: "Invalid scalar type"
