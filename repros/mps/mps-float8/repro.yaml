title: A float8 tensor cannot be put on Apple's GPU
nature: environment
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/6859
  - https://github.com/Comfy-Org/ComfyUI/issues/5787
cause: >-
  The `mps` device of this torch does not support 8-bit floats. Many image and video models, such as Flux, are
  published with fp8 weights for NVIDIA's GPUs, and fail when those are moved to the device.
advice: >-
  Use the model's fp16 or bf16 files, or GGUF ones where the program reads them, and turn off any setting that stores
  weights as fp8. In your own code, convert on the CPU before moving, as the workaround does. In 16 bits the weights
  take twice the memory.
requires: {platform: macos, torch: ">=2.1"}
also_raised_as:
  - "Trying to convert Float8_e4m3fn to the MPS"
  - "Trying to convert Float8_e5m2 to the MPS"
expect:
  - raises: TypeError
    message: "Trying to convert Float8_... to the MPS backend but it does not have support for that dtype"
