title: An operator of torchvision has no kernel for the device, usually a CUDA GPU
nature: environment
sources:
  - https://github.com/ltdrdata/ComfyUI-Impact-Pack/issues/915
  - https://github.com/PowerHouseMan/ComfyUI-AdvancedLivePortrait/issues/70
  - https://github.com/pytorch/vision/issues/3058
cause: >-
  The installed torchvision has no kernel of this operator for the tensor's device, which is nearly always a GPU.
  Usually it is a CPU build, which on Windows is what pip takes from PyPI. Otherwise it was built for another torch.
advice: >-
  Compare `torch.__version__` with `torchvision.__version__`: both should end in the same tag, such as `+cu128`.
  Uninstall both, and install them in one command from the same index; on a Jetson, take both from the builds for your
  JetPack. Until then, or on a device that torchvision does not support, run this one call on the CPU, as the workaround
  does.
requires: {gpu: true, modules: [torchvision]}
also_raised_as:
  - "Could not run 'torchvision::nms'"
  - "Could not run 'torchvision::roi_align'"
expect:
  # It passes with a CUDA build of torchvision.
  - any_of:
      - raises: NotImplementedError
        message: "Could not run 'torchvision::...' with arguments from the 'CUDA' backend"
      - ok: true
