title: A quantized model, usually from bitsandbytes, is moved or cast
nature: misuse
sources:
  - https://github.com/huggingface/transformers/issues/38717
  - https://github.com/zai-org/GLM-4-Voice/issues/152
cause: >-
  A quantized model gets its device and its types while it is loaded, and Transformers refuses to change them
  afterwards. The call may be yours. It may also be Accelerate's, if a recent Accelerate meets an older Transformers
  inside `from_pretrained`.
advice: >-
  Remove `.to(...)`, `.cuda()`, `.half()` and `.float()` for this model, and choose with `device_map` and `torch_dtype`
  when you load it. If the traceback shows `dispatch_model`, upgrade Transformers and bitsandbytes, or install an
  Accelerate from the time of your Transformers.
requires: {gpu: true, torch: ">=2.3", python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3", "accelerate==1.7.0", bitsandbytes]
slow: true
also_raised_as:
  - "`.to` is not supported for `4-bit` or `8-bit`"
  - "`.to` is not supported for `8-bit` models"
  - "Calling `cuda()` is not supported for `4-bit` or `8-bit` quantized models"
  - "Calling `cuda()` is not supported for `8-bit` quantized models"
  - "`.half()` is not supported for quantized model"
  - "`.float()` is not supported for quantized model"
  - "You cannot cast a bitsandbytes model in a new `dtype`"
expect:
  - raises: ValueError
    message: "`.to` is not supported for `8-bit` bitsandbytes models"
