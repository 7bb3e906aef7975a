title: A CUDA extension is built for an architecture that this torch does not know
nature: environment
sources:
  - https://github.com/OpenBMB/BMTrain/issues/83
  - https://github.com/CharlesShang/DCNv2/issues/143
  - https://github.com/xdit-project/xDiT/issues/572
cause: >-
  The value in the message is not among the compute capabilities for which this torch builds extensions. It comes from
  `TORCH_CUDA_ARCH_LIST`, or else from the visible GPU, and is usually newer than this torch or misspelt.
advice: >-
  Check `TORCH_CUDA_ARCH_LIST`, if it is set: it takes values such as `8.6`, separated by `;` or spaces. If the GPU is
  too new, upgrade torch and the toolkit to versions that know it. To keep this torch, set the variable to an older
  capability with `+PTX`, such as `8.6+PTX`, which the driver compiles for a newer GPU.
requires: {modules: [setuptools]}
costly: true
expect:
  - when: {torch: "<2.7"}
    raises: ValueError
    message: "Unknown CUDA arch (...) or GPU not supported"
