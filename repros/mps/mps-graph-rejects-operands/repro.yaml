title: Apple's GPU aborts on the shapes or types of an operation's tensors
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/149132
  - https://github.com/nari-labs/dia/issues/136
  - https://github.com/pkhungurn/talking-head-anime-3-demo/issues/8
cause: >-
  Metal refused the operands of one operation, and ended the process without a Python traceback. The `error:` or `failed
  assertion` line before the abort says why, and may name the operation. Often torch's MPS backend mishandles a case
  that works elsewhere, such as attention with fewer key heads than query heads, or mixed types. A real mistake in the
  shapes can end in the same way.
advice: >-
  Run the same job on the CPU, which either works or gives a proper error. If it works, update torch, macOS and the
  application, and use the CPU until then. If the line shows both `f16` and `f32`, run the whole model in float32, as
  `--no-half` does in a Stable Diffusion web UI. For `mps_matmul` in a Transformers model, try
  `attn_implementation="eager"`.
requires: {platform: macos, torch: ">=2.5"}
also_raised_as:
  - "mps_matmul...error: incompatible dimensions"
  - "MPSGraphUtilities.mm...error: incompatible dimensions"
  - "MPSGraphUtilities.mm...error: invalid input tensor shapes"
  - "'mps...' op requires the same element type for all operands and results"
  - "LLVM ERROR: Failed to infer result type(s)"
  - "failed assertion `Placeholder shape mismatches"
  - "Destination NDArray and Accumulator NDArray cannot have different datatype"
expect:
  # It passes in a release that handles grouped heads.
  - any_of:
      - crash: true
      - ok: true
