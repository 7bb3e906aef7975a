title: view() fails on a tensor that is not contiguous in memory
nature: misuse
sources:
  - https://github.com/csyanbin/TPN-pytorch/issues/6
  - https://github.com/ildoonet/pytorch-randaugment/issues/26
cause: >-
  `view` never copies, so it can merge only dimensions that follow each other in memory. After `transpose`, `permute` or
  some slices, or in the channels-last format, they no longer do. The call can also be inside torch, as in the backward
  pass of some releases on a Mac's GPU.
advice: >-
  If the last frame shows a `view`, change it to `reshape`, which copies when it must, or call `contiguous()` first.
  Writing to such a copy does not change the original tensor. If it shows `backward` or a layer of torch, as often on a
  Mac, make tensors contiguous after `permute` or `transpose`, or try another release.
expect:
  - raises: RuntimeError
    message: view size is not compatible with input tensor
