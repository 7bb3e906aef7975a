title: The backward pass reaches an autograd Function that has no backward
nature: misuse
sources:
  - https://github.com/NVlabs/stylegan3/issues/200
  - https://github.com/POSTECH-CVLab/point-transformer/issues/34
  - https://github.com/kymatio/murenn/issues/9
cause: >-
  The backward pass reached a `torch.autograd.Function` whose class defines no `backward`. It was written for inference
  only, or the method is misspelt or indented wrongly.
advice: >-
  Find which Function the forward pass used; `torch.autograd.set_detect_anomaly(True)` shows its line. If it is a
  library's, such as a quantized or fused layer, update that or use its training path, or detach its inputs if no
  gradient need pass through it. In your own, add a static `backward(ctx, grad_output)` that returns one gradient for
  each input.
also_raised_as:
  - "You must implement the backward function for custom autograd.Function"
expect:
  - raises: NotImplementedError
    message: "You must implement either the backward or vjp method"
