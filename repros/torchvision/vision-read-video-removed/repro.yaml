title: torchvision.io no longer has read_video and write_video
nature: breaking-change
sources:
  - https://github.com/GerrySant/multimodalhugs/issues/83
  - https://github.com/FP-Studio/framepack-studio/issues/381
cause: >-
  torchvision 0.26, which goes with torch 2.11, removed its deprecated video decoding and encoding. A package that
  imports these functions at the top of a module fails to import at all, even for users who never touch a video.
advice: >-
  Read and write videos with TorchCodec or PyAV, or stay on torchvision 0.25. Until then, move the import into the
  function that needs it, so that the rest of the package works.
no_workaround: >-
  Video decoding needs another package, such as TorchCodec or PyAV.
requires: {modules: [torchvision]}
expect:
  - when: {torch: ">=2.11"}
    raises: ImportError
    message: cannot import name '..._video' from 'torchvision.io'
