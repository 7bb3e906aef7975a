title: A custom v2 transform lacks the method that torchvision calls
nature: breaking-change
sources:
  - https://github.com/lyuwenyu/RT-DETR/issues/561
  - https://github.com/lyuwenyu/RT-DETR/pull/584
cause: >-
  A subclass of `v2.Transform` does its work in a method that the base class calls. torchvision 0.21, which goes with
  torch 2.6, renamed it from `_transform` to `transform`, and `_get_params` to `make_params`. A class that has only the
  old names, as in RT-DETR and the projects that copy it, reaches the base class's empty method.
advice: >-
  Give each custom transform a `transform(self, inpt, params)` that calls its `_transform`, and a `make_params` that
  calls its `_get_params` if it has one. Or update the project, or install torchvision 0.20 with torch 2.5.
requires: {torch: ">=2.1", modules: [torchvision]}
expect:
  - when: {torch: ">=2.6"}
    raises: NotImplementedError
    origin: {file: torchvision/transforms/v2/_transform.py, function: transform, source: raise NotImplementedError}
