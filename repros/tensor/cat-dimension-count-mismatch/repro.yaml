title: torch.cat gets tensors with different numbers of dimensions
nature: misuse
sources:
  - https://github.com/shenweichen/DeepCTR-Torch/pull/291
  - https://github.com/liu-nlper/SLTK/issues/12
cause: >-
  `torch.cat` does not broadcast, so all its tensors need the same number of dimensions, and the message gives two
  counts that differ. One may have an extra dimension, as stereo audio has beside mono, or a video beside an image. Or
  one lost a dimension to an integer index, a reduction, or a bare `squeeze()` on a batch of one.
advice: >-
  Print the shapes of all the tensors. Restore a lost dimension with `unsqueeze`, or keep it with `keepdim=True` or
  `squeeze(dim)`. Remove an extra one where it came in, as by mixing audio down to mono. If the line is in a library,
  check the form of input and the package versions that it asks for.
expect:
  - raises: RuntimeError
    message: Tensors must have same number of dimensions
