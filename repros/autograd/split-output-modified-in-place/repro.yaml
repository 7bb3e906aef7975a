title: One of several views that a function returned, or their base, is changed in place
nature: misuse
sources:
  - https://github.com/lipiji/TranSummar/issues/19
  - https://github.com/toshikwa/gail-airl-ppo.pytorch/issues/13
cause: >-
  A function returned several views of a tensor, and autograd cannot follow a change in place to them or to that tensor.
  `split`, `chunk`, `unbind` and a loop over a tensor return such views. The change may be `*=`, a method that ends in
  an underscore, or a layer with `inplace=True`. Old releases of torch allowed it.
advice: >-
  Find the change, which is in the last frames or ran before them. Write `query = query * scale` for `query *= scale`,
  and use `inplace=False`. Or `clone()` the view before you change it or give it to a library.
expect:
  - raises: RuntimeError
    message: "This view is the output of a function that returns multiple views"
