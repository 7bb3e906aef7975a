title: A matrix product says that its tensors must be 2-D, as addmm does on Apple's MPS in 1.12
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
  With 1.12 on a Mac, upgrade torch, or run the model on the CPU. Otherwise print the operands' shapes, and use `a @ b`,
  which takes vectors and batches too.
requires: {platform: macos, torch: ">=1.12"}
expect:
  - when: {torch: "<1.13"}
    raises: RuntimeError
    message: "tensors must be 2-D"
