title: MIOpen fails to run a layer on an AMD GPU
nature: environment
sources:
  - https://github.com/ROCm/MIOpen/issues/1994
  - https://github.com/ryujaehun/pytorch-gpu-benchmark/issues/19
  - https://github.com/ROCm/TheRock/issues/2489
cause: >-
  MIOpen is ROCm's counterpart of cuDNN, and builds its kernels when they are first used. The status seldom says what
  failed. Often it cannot use its cache or temporary folder, or has no kernel for this layer and this GPU in this
  version of ROCm.
advice: >-
  Read the `MIOpen Error` lines above the traceback. If they name a database or a folder, point `MIOPEN_USER_DB_PATH`,
  `MIOPEN_CUSTOM_CACHE_DIR` and `TMPDIR` at an empty folder on a local disk, and otherwise install a ROCm build that
  supports the GPU. `torch.backends.cudnn.enabled = False` avoids MIOpen, as in the workaround, and may be slower. Under
  ZLUDA, try that first.
requires: {gpu: true}
also_raised_as:
  - "miopenStatusInternalError"
  - "miopenStatusNotImplemented"
  - "miopenStatusBadParm"
  - "Directory not empty...miopen-interim"
expect:
  # It passes where MIOpen works, and on NVIDIA's GPUs.
  - any_of:
      - raises: RuntimeError
        message: "miopenStatusUnknownError"
      - ok: true
