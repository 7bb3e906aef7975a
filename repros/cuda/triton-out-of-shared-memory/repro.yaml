title: A Triton kernel needs more shared memory than the GPU has
nature: environment
sources:
  - https://github.com/OpenSpaceAI/DEST3D/issues/2
  - https://github.com/alipay/PainlessInferenceAcceleration/issues/35
  - https://github.com/triton-lang/triton/issues/384
cause: >-
  The kernel's tiles do not fit in shared memory, a small store on the chip whose size depends on the GPU's model. The
  message gives the need and the limit in bytes. Tiles that were chosen for an A100 or H100 often do not fit a T4 or an
  RTX card. Free GPU memory has nothing to do with it.
advice: >-
  Find in the frames whose kernel it is. If it is yours, lower its block sizes or `num_stages`, as the workaround does.
  If it is a library's, upgrade the library or choose another of its attention or matrix backends. Half precision halves
  the tiles of a float32 model.
requires: {gpu: true, torch: ">=2.1", compiler: true, modules: [triton]}
slow: true
expect:
  - raises: OutOfResources
    message: "out of resource: shared memory"
