title: torchvision cannot load its library for image files
nature: environment
sources:
  - https://github.com/pytorch/vision/issues/7185
  - https://github.com/pytorch/vision/issues/7151
  - https://github.com/conda-forge/miniforge/issues/257
cause: >-
  The decoders of `torchvision.io` are in a library of their own, which did not load. It was built for another torch,
  or needs a libjpeg, libpng or CUDA library that is missing, or was left out of a build from source. Models and
  transforms do not use it.
advice: >-
  See whether the program reads images with `torchvision.io`. With Pillow or OpenCV, as in the workaround, the warning
  does no harm, so look for another error. If you need the decoders, or operators such as `nms` fail too, install torch
  and torchvision in one command from one index. Where torch comes from a vendor, as on a Jetson, keep it, and build the
  torchvision that goes with it. For a build from source, install the headers of libjpeg and libpng first.
requires: {platform: windows, modules: [torchvision]}
fresh: true
also_raised_as:
  - "Couldn't load the image extension. If you built torchvision from source"
expect:
  # It passes where the library loads. The warning comes on import, and the error on the first use.
  - any_of:
      - warns: UserWarning
        message: "Failed to load image Python extension"
      - raises: RuntimeError
        message: "No such operator image::"
      - ok: true
