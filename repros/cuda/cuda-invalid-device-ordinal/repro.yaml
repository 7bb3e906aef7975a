title: A GPU index is beyond the GPUs that the process can see
nature: misuse
sources:
  - https://github.com/seiichiinoue/odcnn/issues/5
cause: >-
  The code asks for a GPU number that this process does not have. The visible GPUs are numbered from 0, so `cuda:1` does
  not exist where one is visible. Usually a setting or a checkpoint names another machine's GPU, or more processes were
  started than there are GPUs. An assertion about `num_gpus` often means that `CUDA_VISIBLE_DEVICES` was changed after
  torch had counted them, as in a Ray worker.
advice: >-
  Print `torch.cuda.device_count()` in the failing process, and use an index below it. `CUDA_VISIBLE_DEVICES`, or
  `HIP_VISIBLE_DEVICES` on ROCm, renumbers the GPUs: if it is 3, that card is `cuda:0`. Set it before torch is imported.
  With `torchrun`, start no more processes per node than there are GPUs, and choose the device by `LOCAL_RANK`, not
  `RANK`.
requires: {gpu: true}
also_raised_as:
  - "cuda runtime error (...) : invalid device ordinal"
  - "HIP error: invalid device ordinal"
  - "AssertionError: Invalid device id"
  - "INTERNAL ASSERT FAILED at ...ATen/cuda/CUDAContext.cpp\":49"
  - "INTERNAL ASSERT FAILED at ...ATen/cuda/CUDAContext.cpp\":50"
  - "CUDA failed with error invalid device ordinal"
  - "device >= 0 && device < num_gpus"
expect:
  - when: {torch: "<2.8"}
    raises: RuntimeError
    message: "CUDA error: invalid device ordinal"
  - raises: AcceleratorError
    message: "CUDA error: invalid device ordinal"
