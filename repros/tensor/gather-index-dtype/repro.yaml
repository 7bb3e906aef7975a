title: gather or scatter gets an index of the wrong dtype
nature: misuse
sources:
  - https://github.com/PacktPublishing/Deep-Reinforcement-Learning-Hands-On-Second-Edition/issues/45
  - https://github.com/zhangxuying1004/RSTNet/issues/29
cause: >-
  The index of `gather` and `scatter` must be int64, or in newer releases int32. Indices turn into floats when they are
  stored with other data, or computed with `/`, as in old code for beam search. Those from NumPy may be int32.
advice: >-
  Find the index, which in a library is often the labels or ids that you gave it. Convert it with `.long()`, and compute
  indices with `//`. If the index holds probabilities or one-hot rows, it is the wrong tensor: pass the class numbers.
expect:
  - raises: RuntimeError
    message: Expected dtype ...int64 for index
