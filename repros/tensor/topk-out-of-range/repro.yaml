title: topk or sampling is asked for more values than there are
nature: misuse
sources:
  - https://github.com/open-mmlab/mmpretrain/issues/810
  - https://github.com/xiuqhou/Salience-DETR/issues/23
cause: >-
  `k`, or the number of samples without replacement, is larger than the dimension to choose from. The usual cases are
  top-5 accuracy with fewer than five classes, and a fixed number of proposals or neighbours taken from a small input.
advice: >-
  Compare `k`, or the number of samples, with the size of the dimension, and find the setting or the input that each
  comes from. Give more values to choose from, or ask for fewer, as with `min(k, scores.shape[dim])`, or sample with
  `replacement=True`. Check also that `dim` is the dimension that you mean.
also_raised_as:
  - "k not in range for dimension"
  - "cannot sample n_sample > prob_dist.size(-1) samples without replacement"
expect:
  - raises: RuntimeError
    message: selected index k out of range
