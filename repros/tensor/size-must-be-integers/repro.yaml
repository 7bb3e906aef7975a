title: A size or a similar argument is not a sequence of integers
nature: misuse
sources:
  - https://github.com/BoyuanJiang/context_encoder_pytorch/issues/17
  - https://github.com/Comfy-Org/ComfyUI/issues/11110
  - https://github.com/YuxiangZhang-BIT/IEEE_TGRS_LDGnet/issues/12
cause: >-
  Sizes, and arguments such as strides and paddings, must be a flat sequence of integers. `/` gives a float even where
  the result is whole, and a setting that was never filled in gives `None`. If `empty()` fails while a layer is built,
  the bad value is one of that layer's sizes.
advice: >-
  Print the values that the failing call or layer gets. Compute them with `//` or wrap them in `int()`, write a single
  size as `(n,)`, and unpack a nested shape with `*`. If they are data and not sizes, use `torch.tensor` or
  `new_tensor`. Trace a `None` or a string back to the configuration that it came from.
also_raised_as:
  - "empty() received an invalid combination of arguments - got (tuple, dtype=NoneType, device=NoneType)"
  - "() received an invalid combination of arguments - got (float, float), but expected one of: * (tuple of ints size"
expect:
  - when: {torch: ">=1.13,<2.0"}
    raises: TypeError
    message: "must be tuple of SymInts"
  - raises: TypeError
    message: "must be tuple of ints"
