title: A tensor has too many elements for a kernel with 32-bit indices
nature: misuse
sources:
  - https://github.com/hustvl/BoxTeacher/issues/11
  - https://github.com/sunny2109/DSTNet-plus/issues/4
cause: >-
  Some GPU kernels, as for padding, upsampling and grouped convolution, count elements in 32 bits. They refuse an input
  or an output of more than about 2.1 billion elements, however much memory is free. Long videos, large batches and high
  resolutions reach that.
advice: >-
  Process less at a time: a smaller batch, fewer frames, a lower resolution, or tiles, as in a tiled VAE. In your own
  code, split the tensor along its batch dimension, and join the results. A newer torch has lifted the limit for some
  operators.
requires: {gpu: true}
also_raised_as:
  - "Expected canUse32BitIndexMath("
  - "canUse32BitIndexMath(input) && canUse32BitIndexMath(output)"
  - "tensors with less than INT_MAX elements"
  - "is not supported for tensors with more than INT_MAX elements"
expect:
  - raises: RuntimeError
    message: "must fit into 32-bit index math"
