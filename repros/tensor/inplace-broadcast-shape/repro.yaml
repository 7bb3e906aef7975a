title: An in-place operation would have to enlarge its tensor
nature: misuse
sources:
  - https://github.com/lyeoni/pytorch-mnist-GAN/issues/4
  - https://github.com/jindongwang/transferlearning/pull/140
  - https://github.com/akanimax/pro_gan_pytorch-examples/issues/8
cause: >-
  An in-place operation such as `-=` writes into its left operand, so broadcasting may not make the result larger than
  that. With `[1, H, W]` against `[3, H, W]`, it is usually a grey image in a `Normalize` that has three means.
advice: >-
  Compare the two shapes in the message, and find which input or weight has one that the code does not expect. For grey
  images, open them with `convert("RGB")`, or give `Normalize` one mean and one deviation. Elsewhere, give the left
  operand the larger shape first, or write `a = a + b`, if that shape is the one that you want.
expect:
  - raises: RuntimeError
    message: output with shape [...] doesn't match the broadcast shape
