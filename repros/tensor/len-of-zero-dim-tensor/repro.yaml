title: len() is called on a tensor without dimensions
nature: misuse
sources:
  - https://github.com/shilrley6/Faster-R-CNN-with-model-pretrained-on-Visual-Genome/issues/5
  - https://github.com/pytorch/vision/issues/2344
cause: >-
  A tensor that is a single number has no length. A bare `squeeze()` gives one whenever just one element is left, so the
  code may fail only for a single detection or a last batch of one.
advice: >-
  Find where the tensor comes from, and give it a dimension with `reshape(-1)` before code that expects a sequence gets
  it. If a `squeeze()` made it, name the dimension, as in `squeeze(1)`. To count the elements of any tensor, use
  `numel()`.
expect:
  - raises: TypeError
    message: "len() of a 0-d tensor"
