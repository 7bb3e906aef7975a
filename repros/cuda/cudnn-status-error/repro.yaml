title: cuDNN refuses a call or fails to run it
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/88380
cause: >-
  torch or another library handed an operation to cuDNN, which answered with the status in the message.
  `INTERNAL_ERROR`, `EXECUTION_FAILED` and `NOT_INITIALIZED` often hide a full GPU, an earlier kernel's fault, or a
  cuDNN that does not suit this torch or GPU. `NOT_SUPPORTED` means that it does not take these sizes or options, such
  as a batch of 65,536 for `grid_sample`. The hint about non-contiguous input is added to every such error, whatever the
  input.
advice: >-
  Run again with `torch.backends.cudnn.enabled = False` and `CUDA_LAUNCH_BLOCKING=1`, which either works or shows a
  plainer error; under ZLUDA, leave cuDNN off. Check free GPU memory, and try a smaller batch or input. If even a tiny
  convolution fails, take the system's CUDA folders out of `LD_LIBRARY_PATH` or `PATH`, and install a build of torch
  that supports the GPU.
requires: {gpu: true}
also_raised_as:
  - "RuntimeError: CUDNN_STATUS_"
  - "cuDNN failed with status CUDNN_STATUS_"
expect:
  - raises: RuntimeError
    message: "cuDNN error: CUDNN_STATUS_"
