title: addmm fails on Apple's MPS device in an early release
nature: bug
sources:
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui-promptgen/issues/11
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui-promptgen/issues/4
  - https://github.com/huggingface/transformers/issues/20415
cause: >-
  A matrix product refused an operand that does not have two dimensions. On a Mac's GPU, torch 1.12 is reported to say
  so of a valid `addmm` with a bias vector, which every GPT-2 model uses. On other devices, an operand really has
  another shape.
advice: >-
  On a Mac, upgrade torch to 1.13.1 or later, or run the model on the CPU. Otherwise print the operands' shapes, and use
  `a @ b`, which takes vectors and batches too.
requires: {platform: macos, torch: ">=1.12"}
expect:
  - when: {torch: "<1.13"}
    raises: RuntimeError
    message: "tensors must be 2-D"
