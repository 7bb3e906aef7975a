title: A tensor or a dtype of torch is used where something else is expected, usually NumPy's
nature: misuse
sources:
  - https://github.com/yikang-li/MSDN/issues/22
  - https://github.com/pytorch/pytorch/issues/53090
cause: >-
  The code got a tensor, which lacks this method, or a dtype of torch, which NumPy does not take. It usually expects a
  NumPy array, though `copy` may be meant for a PIL image, a list or a dictionary. A DataLoader or a transform may have
  made the tensor.
advice: >-
  Convert the value to what the failing code or library expects. A tensor becomes an array with
  `tensor.detach().cpu().numpy()`. To stay in torch, use `to(dtype)` for `astype`, and `clone()` for `copy`. Give
  NumPy's functions its own dtypes, such as `numpy.float32`.
also_raised_as:
  - "'Tensor' object has no attribute 'copy'"
  - "'Tensor' object has no attribute 'tobytes'"
  - "Cannot interpret 'torch.float32' as a data type"
  - "Cannot interpret 'torch.float64' as a data type"
  - "Cannot interpret 'torch.int64' as a data type"
  - "Cannot interpret 'torch.uint8' as a data type"
expect:
  - raises: AttributeError
    message: "'Tensor' object has no attribute 'astype'"
