title: Tensors that differ in another dimension cannot be concatenated
nature: misuse
sources:
  - https://github.com/lbktrinh/UNet_scAG/issues/1
  - https://github.com/junyanz/pytorch-CycleGAN-and-pix2pix/issues/566
cause: >-
  `torch.cat` needs equal sizes in every dimension but the one that it joins, which is the one that the message names.
  Sizes that differ by one often come from a skip connection: pooling rounds an odd size down, so the upsampled map is
  smaller than the one that was kept.
advice: >-
  Print the shapes, and check `dim` and the batch sizes. For a skip connection, upsample with `size=skip.shape[2:]`,
  or pad the input to a multiple of the model's total stride, such as 32 for five poolings.
expect:
  - raises: RuntimeError
    message: Sizes of tensors must match except in dimension
