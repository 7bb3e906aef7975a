title: Code asks for the memory of a tensor that has none of its own
nature: misuse
sources:
  - https://github.com/nunchux-ai/ComfyUI-nunchaku/issues/788
  - https://github.com/huggingface/transformers/issues/29608
  - https://github.com/pytorch/pytorch/issues/96041
cause: >-
  Some tensors are not one plain block of memory: sparse ones, those inside `vmap` or `torch.func`, those on a TPU, and
  wrappers such as `DTensor` or quantized weights. NumPy, safetensors and compiled kernels need such a block. An
  extension that was built for another release of torch can also misread an ordinary tensor in this way.
advice: >-
  See in the frames which call wants the memory, and print the tensor's type, layout and device. Make it plain first,
  with `to_dense()`, `cpu()` or a DTensor's `full_tensor()`, and keep `numpy()` and custom kernels out of `torch.func`
  transforms. If the call is into a compiled extension, install its build for exactly your torch.
also_raised_as:
  - "Attempted to access the data pointer on an invalid python storage"
expect:
  - raises: RuntimeError
    message: "Cannot access data pointer of Tensor that doesn't have storage"
