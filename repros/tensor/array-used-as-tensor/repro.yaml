title: A method of tensors is called on a NumPy array
nature: misuse
sources:
  - https://github.com/yongqyu/MolGAN-pytorch/issues/8
  - https://github.com/husthuaan/AoANet/issues/10
  - https://github.com/kijai/ComfyUI-KJNodes/issues/163
cause: >-
  The code expects a tensor, and the value is a NumPy array. Either it was never converted, or an earlier step has
  already turned it into an array.
advice: >-
  Convert it with `torch.as_tensor(array)` before the failing line, or before you pass it to the library that fails. Add
  `.float()` if it goes into a float32 model. If the line only means to get an array, as `.detach().cpu().numpy()` does,
  drop those calls.
requires: {modules: [numpy]}
also_raised_as:
  - "'numpy.ndarray' object has no attribute 'dim'"
  - "'numpy.ndarray' object has no attribute 'cuda'"
  - "'numpy.ndarray' object has no attribute 'cpu'"
  - "'numpy.ndarray' object has no attribute 'to'"
  - "'numpy.ndarray' object has no attribute 'detach'"
  - "'numpy.ndarray' object has no attribute 'unsqueeze'"
  - "'numpy.ndarray' object has no attribute 'permute'"
  - "'numpy.ndarray' object has no attribute 'movedim'"
  - "'numpy.ndarray' object has no attribute 'contiguous'"
  - "'numpy.ndarray' object has no attribute 'numpy'"
  - "'numpy.ndarray' object has no attribute 'float'"
  - "'numpy.ndarray' object has no attribute 'long'"
  - "'numpy.ndarray' object has no attribute 'clone'"
  - "'numpy.ndarray' object has no attribute 'numel'"
expect:
  - raises: AttributeError
    message: "'numpy.ndarray' object has no attribute"
