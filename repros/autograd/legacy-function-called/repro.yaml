title: An autograd Function is instantiated and called, as in early releases
nature: misuse
sources:
  - https://github.com/josipd/torch-two-sample/pull/6
  - https://github.com/longcw/RoIAlign.pytorch/issues/41
cause: >-
  Code calls an instance of a `torch.autograd.Function`, as early releases allowed. Since 1.5 that is an error, even if
  the methods are static.
advice: >-
  Find the class that the last frames call, and update its library if it is not yours. To mend it, make `forward` and
  `backward` static methods that take `ctx`, pass the constructor's arguments to `forward`, and call `Name.apply(...)`.
  If it needs no gradient, as with a detector's post-processing, make it a plain class or an `nn.Module`.
expect:
  - raises: RuntimeError
    message: "Legacy autograd function with non-static forward method is deprecated"
