title: Sampling fails on probabilities that hold NaN or infinity
nature: misuse
sources:
  - https://github.com/vllm-project/vllm/issues/1623
  - https://github.com/DLLXW/baby-llama2-chinese/issues/33
cause: >-
  The probabilities hold NaN, infinity or a negative value, or are all zero, and `torch.multinomial` is merely the first
  to check. NaN usually comes from the model itself, as when it overflows in float16, is quantized or split over several
  GPUs, has damaged weights, or meets a faulty kernel of that device. It can also come from a row in which every token
  is masked, or from a temperature near zero.
advice: >-
  Check whether the model's own logits hold NaN. If so, run it in the dtype that it was published in, or in bfloat16 or
  float32, on one GPU and without quantization, and check its weights and padding. If it works on the CPU, try another
  release of torch or of the model's library. If the logits are finite, scale them in float32 with a higher temperature;
  turning sampling off only hides NaN.
also_raised_as:
  - "invalid multinomial distribution (encountering probability entry"
  - "invalid multinomial distribution (sum of probabilities <= 0)"
expect:
  - raises: RuntimeError
    message: probability tensor contains either
