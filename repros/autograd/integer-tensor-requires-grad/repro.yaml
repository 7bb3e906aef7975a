title: An integer tensor is made to require gradients
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/99264
  - https://github.com/huggingface/transformers/issues/37720
  - https://github.com/pytorch/pytorch/issues/53466
cause: >-
  Gradients exist only for floating-point and complex tensors, and an integer or boolean one is asked to have them.
  Often it is a weight of an 8-bit or 4-bit model: `nn.Parameter` asks for gradients by default, as does code that
  unfreezes or reloads parameters. It may also be token ids or labels.
advice: >-
  Find in the last frames which tensor it is. If it is to be trained, make it a float, or load that part without
  quantization; otherwise pass `requires_grad=False`. To fine-tune a quantized model, train adapters and leave its
  integer weights frozen. If the error comes while loading, update the loader, or use weights that are not quantized.
also_raised_as:
  - "data set to a tensor that requires gradients must be floating point"
expect:
  - raises: RuntimeError
    message: Only Tensors of floating point ...dtype can require gradients
