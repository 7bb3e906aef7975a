title: A tensor that is used as an index has the wrong dtype
nature: misuse
sources:
  - https://github.com/edebrouwer/gru_ode_bayes/issues/7
  - https://github.com/svip-lab/impersonator/issues/5
cause: >-
  A tensor in square brackets must hold integer positions or a mask. `torch.Tensor(...)`, an empty list and division
  with `/` all give floats, even where the numbers are whole. If the message does not list `int`, that release refuses
  int32 too.
advice: >-
  Convert positions with `index.long()`, and a mask of zeros and ones with `mask.bool()`. Compute positions with `//`,
  and not with `/`.
expect:
  - raises: IndexError
    message: tensors used as indices must be long
