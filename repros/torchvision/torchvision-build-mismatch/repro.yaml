title: torchvision does not import or lacks its operators, usually because it was built for another torch
nature: environment
sources:
  - https://github.com/vllm-project/vllm-ascend/pull/479
  - https://github.com/vladmandic/sdnext/issues/3531
  - https://github.com/pytorch/pytorch/issues/122494
cause: >-
  torchvision's operators are in a library that is compiled for one release and build of torch. Beside another,
  torchvision refuses the CUDA version, or carries on without the library and then fails over a missing operator such
  as `nms`. With a much older torch, it fails on a Python API that is not there yet.
advice: >-
  Compare the two in `pip list`: the releases must pair up (torch 2.3.1 with torchvision 0.18.1), and the builds must
  agree (both `+cpu`, or the same `+cuNNN`). Where torch comes from a vendor, as on a Jetson, keep it, and get or build
  the torchvision that goes with it. Otherwise uninstall both, and install them in one command from one index; for a
  frozen program, check that torchvision's libraries were packed. Check again after installing a package that pins
  torch, such as xformers, which can replace torch and leave torchvision.
no_workaround: Only installing a matching pair helps, and a script cannot do that.
requires: {platform: linux, python: "<3.13"}
packages: ["torchvision==0.18.1"]
also_raised_as:
  - "No such operator torchvision::nms"
  - "Couldn't load custom C++ ops"
  - "Failed to load image Python extension: ... undefined symbol: _ZN"
  - "partially initialized module 'torchvision' has no attribute 'extension'"
  - "Detected that PyTorch and torchvision were compiled with different CUDA"
  - "We should not register a meta kernel directly to the operator 'torchvision::"
also_warned_as:
  - "torchvision==...is incompatible with torch=="
expect:
  - when: {torch: ">=2.3,<2.4", build: cuda}
    ok: true
  - when: {torch: "<2.1"}
    raises: ModuleNotFoundError
    message: No module named 'torch._custom_ops'
  - when: {torch: "<2.2"}
    raises: ValueError
    message: Could not find the operator torchvision::nms
  - raises: RuntimeError
    message: operator torchvision::nms does not exist
