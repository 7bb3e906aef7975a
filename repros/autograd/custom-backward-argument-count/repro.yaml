title: A custom backward does not take one gradient for each output
nature: misuse
sources:
  - https://github.com/graphdeco-inria/gaussian-splatting/pull/47
cause: >-
  The `backward` of an autograd `Function` is called with `ctx` and one gradient for each output of `forward`, even an
  unused one. This one takes another number. Usually `forward` gained an output, such as a rasterizer's depth, and
  `backward` did not. Python says the same of any other method of that name, such as Lightning's `backward` hook.
advice: >-
  Give that `backward` one parameter for each output of `forward`, in the same order. If the Function is an extension's,
  reinstall the version or fork that the project ships. For a Lightning hook, use the signature of the installed
  release.
expect:
  - raises: TypeError
    message: backward() takes ... positional arguments but
