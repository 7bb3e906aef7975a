title: A bitwise operator such as ~, & or | gets a tensor of floats
nature: misuse
sources:
  - https://github.com/bowang-lab/scGPT/issues/35
cause: >-
  `~`, `&`, `|` and `^` take only booleans and integers. Usually a mask holds floats: since 2.0, `TransformerEncoder`
  hands its layers a float padding mask even if it was given a boolean one. `&` and `|` also bind more tightly than
  comparisons, so `x > 0 & y` applies `&` to `y` itself.
advice: >-
  Print the dtype of each operand on the failing line. Convert a mask with `mask.bool()`, which is true wherever it is
  not 0, and put parentheses around each comparison, as in `(x > 0) & (y > 0)`. If the operand is a packed quantized
  weight, do not cast it to a float type when loading.
also_raised_as:
  - "\"bitwise_and_cpu\" not implemented for 'Float'"
  - "\"bitwise_and_cuda\" not implemented for 'Float'"
  - "\"bitwise_or_cpu\" not implemented for 'Float'"
  - "\"bitwise_or_cuda\" not implemented for 'Float'"
  - "\"bitwise_xor_cpu\" not implemented for 'Float'"
  - "\"bitwise_xor_cuda\" not implemented for 'Float'"
  - "\"bitwise_not_cpu\" not implemented for 'Float'"
  - "\"bitwise_not_cuda\" not implemented for 'Float'"
expect:
  - raises: TypeError
    message: "is only implemented on integer and Boolean-type tensors"
