title: A number such as -1e9 does not fit in float16
nature: misuse
sources:
  - https://github.com/NVIDIA/apex/issues/1052
  - https://github.com/QwenLM/Qwen/issues/32
cause: >-
  float16 holds numbers only up to 65504 in size, and torch refuses to convert a larger one. Usually that is the value
  that masks attention scores, in code that was written for float32.
advice: >-
  Find the large number that the failing line uses, and make it smaller, or run that step in bfloat16 or float32. For a
  mask, use `torch.finfo(scores.dtype).min` of the tensor that is filled. Under autocast, its dtype may not be that of
  the layer's input.
expect:
  - raises: RuntimeError
    message: value cannot be converted to type ...Half without overflow
