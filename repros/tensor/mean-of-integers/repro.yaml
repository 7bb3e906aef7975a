title: A mean, a variance, a norm or a function of torch.linalg gets an integer or boolean tensor
nature: misuse
sources:
  - https://github.com/microsoft/mup/pull/33
  - https://github.com/pytorch/pytorch/issues/64897
  - https://github.com/open-mmlab/mmpose/issues/2138
cause: >-
  Such a result is rarely a whole number, and unlike NumPy, torch does not choose a float type for it. Comparisons,
  counts and images read as uint8 all give such tensors.
advice: >-
  Convert the tensor with `float()` before the call, or before you pass it to the library that fails, as in `(predicted
  == labels).float().mean()`. If the tensor is a quantized weight, dequantize it with its own library, as a cast gives
  wrong values.
also_raised_as:
  - "Can only calculate the mean of floating types"
  - "std and var only support floating point and complex dtypes"
  - "Expected a floating point or complex tensor as input. Got"
  - "norm(): input dtype should be either floating point or complex"
expect:
  - when: {torch: "<1.12"}
    raises: RuntimeError
    message: "mean(): input dtype should be either floating point or complex dtypes"
  - when: {torch: ">=1.12,<2.15"}
    raises: RuntimeError
    message: "mean(): could not infer output dtype"
  - when: {torch: ">=2.15"}
    raises: NotImplementedError
    message: "mean(): could not infer output dtype"
