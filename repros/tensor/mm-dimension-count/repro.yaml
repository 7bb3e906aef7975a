title: A matrix operation gets a tensor with the wrong number of dimensions
nature: misuse
sources:
  - https://github.com/nebuly-ai/nos/issues/15
  - https://github.com/pytorch/pytorch/issues/89342
  - https://github.com/pytorch/tutorials/issues/2610
cause: >-
  `torch.mm` and `addmm` take exactly two dimensions, `bmm` three, `dot` one, `matmul` at least one, and `t()` at most
  two. One operand has gained a batch dimension, or lost one to an index or a bare `squeeze()`. If a `Linear` layer says
  `got 1-D tensor`, its weight may be one that FSDP or DeepSpeed's ZeRO-3 keeps flattened.
advice: >-
  Print the shapes. Use `a @ b` and `transpose(-2, -1)`, which take batches too, or restore the missing dimension with
  `unsqueeze`. Multiply by a single number with `*`. Call a sharded model through its wrapper, which gathers the
  weights.
also_raised_as:
  - "mat2 must be a matrix"
  - "mat1 must be a matrix, got"
  - "batch1 must be a 3D tensor"
  - "batch2 must be a 3D tensor"
  - "1D tensors expected, but got"
  - "both arguments to matmul need to be at least 1D"
  - "matrices expected, got ...D tensors"
  - "t() expects a tensor with <= 2 dimensions"
  - "self must be a 3D tensor"
expect:
  - raises: RuntimeError
    message: "self must be a matrix"
