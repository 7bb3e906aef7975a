title: CUDA does not start, because the driver fails to count the GPUs
nature: environment
sources:
  - https://github.com/PKU-YuanGroup/Video-LLaVA/issues/22
  - https://github.com/haotian-liu/LLaVA/issues/683
  - https://github.com/yhlleo/DeepSegmentor/issues/31
cause: >-
  The driver failed when torch asked it to count the GPUs, and the number at the end of the message says why. 803 and
  804 mean that the CUDA driver library does not match the kernel's module, as after an update or with a container's
  `compat` libraries. 802 means that a machine with NVSwitch has no running Fabric Manager. Earlier CUDA calls, which
  the message suggests, are seldom the reason.
advice: >-
  Restart the machine if the driver was updated. For 803 or 804 in a container, update the host's driver, or take the
  `compat` folder off the library path. For 802, start `nvidia-fabricmanager` in the driver's version. For other
  numbers, check that `nvidia-smi` lists every GPU without an error.
no_workaround: The driver has to be repaired, which a script cannot do.
requires: {gpu: true}
also_raised_as:
  - "CUDA initialization: Unexpected error from cudaGetDevice"
  - "Error 804: forward compatibility was attempted on non supported HW"
  - "system has unsupported display driver / cuda driver combination"
  - "Error 802: system not yet initialized"
expect:
  # It passes with a driver that works.
  - any_of:
      - raises: RuntimeError
        message: "Unexpected error from cudaGetDeviceCount()"
      - ok: true
