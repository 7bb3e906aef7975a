title: The shapes in a batched matrix product do not fit
nature: misuse
sources:
  - https://github.com/binary-husky/hmp2g/issues/10
cause: >-
  `bmm`, and `matmul` on batches, multiply `[B, N, K]` by `[B, K, M]`. The message gives the `[B, K]` that the first
  operand asks for, and what the second has there. `matmul` counts all leading dimensions together as `B`.
advice: >-
  Print both shapes. If `K` differs, transpose the last two dimensions of one operand, or correct the size of the layer
  that made it. If `B` differs, check the batch size and the number of heads on both sides. For an elementwise product,
  use `*`. In a library, check the input's size and the package versions.
expect:
  - when: {torch: "<1.11"}
    raises: RuntimeError
    message: "Expected batch2_sizes[0] == bs && batch2_sizes[1] == contraction_size"
  - when: {torch: ">=1.11"}
    raises: RuntimeError
    message: "Expected size for first two dimensions of batch2 tensor to be"
