title: An operation such as an FFT or a matrix inverse does not take float16 or bfloat16
nature: misuse
sources:
  - https://github.com/huggingface/diffusers/pull/10125
  - https://github.com/Project-MONAI/research-contributions/issues/253
  - https://github.com/KohakuBlueleaf/LyCORIS/issues/123
cause: >-
  The failing operation does not support the 16-bit tensor that it got. Fourier transforms, complex numbers and most of
  `torch.linalg` have little or no support for 16-bit floats. On a GPU, an FFT takes float16 only for sizes that are
  powers of two. The tensor usually has that type because the model was loaded in it, or runs under autocast.
advice: >-
  Run the failing step in float32: give it `x.float()`, and convert its result back. Under autocast, also put that step
  inside `torch.autocast(device_type, enabled=False)`. If the call is in a library, update it, or run that model in
  float32.
also_raised_as:
  - "Unsupported dtype Half"
  - "Low precision dtypes not supported"
  - "cuFFT only supports dimensions whose sizes are powers of two when computing in half precision"
  - "view_as_complex is only supported for ... but got a tensor of scalar type: BFloat16"
look_alikes:
  - "nsupported dtype:"  # Other libraries, of a type that they do not know.
  - "nsupported dtype bfloat16"
expect:
  - when: {torch: "<2.14"}
    raises: RuntimeError
    message: "Unsupported dtype BFloat16"
  - raises: NotImplementedError
    message: "Unsupported dtype BFloat16"
