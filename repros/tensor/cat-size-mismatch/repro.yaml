title: Tensors that differ in another dimension cannot be concatenated
nature: misuse
sources:
  - https://github.com/lbktrinh/UNet_scAG/issues/1
  - https://github.com/junyanz/pytorch-CycleGAN-and-pix2pix/issues/566
cause: >-
  `torch.cat` needs equal sizes in every dimension but the one that it joins, and the message gives two sizes that
  differ. In an image model, sizes that differ by one often come from an image size that the model cannot halve evenly.
  Other usual reasons are inputs with different batch sizes or frame counts, as in 2 against 1, audio chunks of unequal
  length, and parts made for different models. A size of 0 means that one tensor is empty, as when labels are missing.
advice: >-
  Find the failing line, and what the two sizes count there; in your own code, print the shapes, check `dim`, and pad
  the pieces to one length. Give an image model sizes that are multiples of its stride, such as 32 or 64. In an
  application, give all inputs the same size and count, check that the models, encoders and package versions belong
  together, and convert compressed audio to WAV. For a size of 0 in YOLO, check the labels: segmentation models need
  polygons, not boxes.
expect:
  - raises: RuntimeError
    message: Sizes of tensors must match
