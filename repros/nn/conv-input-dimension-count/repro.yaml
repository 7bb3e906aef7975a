title: A convolution's input, weight or stride has the wrong number of dimensions
nature: misuse
sources:
  - https://github.com/long123524/SEANet_torch/issues/4
  - https://github.com/huggingface/pytorch-image-models/issues/1854
cause: >-
  A convolution takes a batch, channels, and then one, two or three spatial dimensions, as its name says. The input has
  another number, or, if the message speaks of the stride, the weight or the stride has. Usual causes are a flattened
  input, a batch dimension that was added twice, video given to a model for images, or two sizes given for the kernel of
  a `Conv1d`.
advice: >-
  Print the shapes of the input and the weight; for `Conv2d` both have four dimensions, the input's being `[N, C, H,
  W]`. Remove a doubled batch dimension with `squeeze(0)`, and fold frames or crops into the batch with `flatten(0, 1)`.
  Where models are combined, such as a VAE and a diffusion model, check that they belong together.
also_raised_as:
  - "expected stride to be a single integer value or a list of"
expect:
  - when: {torch: "<1.11"}
    raises: RuntimeError
    message: -dimensional input for ...-dimensional weight
  - raises: RuntimeError
    message: (batched) input to conv...d, but got input of size
