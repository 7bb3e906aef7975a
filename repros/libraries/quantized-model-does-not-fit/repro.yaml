title: Layers of a model that is quantized with bitsandbytes are placed on the CPU or the disk
nature: environment
sources:
  - https://github.com/hustvl/Senna/issues/17
  - https://github.com/Nojahhh/ComfyUI_GLM4_Wrapper/issues/3
cause: >-
  The `device_map` places layers on the CPU or the disk, which Transformers refuses for a model in 8 or 4 bits. `"auto"`
  does that when it finds too little free GPU memory. Memory that other programs or an earlier model hold counts as
  taken.
advice: >-
  Check that torch sees your GPU, and how much of its memory is free. Free some, for example by restarting the notebook,
  or load in 4 bits, or choose a smaller model. If it nearly fits, try `device_map={"": 0}`.
  `llm_int8_enable_fp32_cpu_offload=True` in `BitsAndBytesConfig` allows the offloading, which is slow and keeps those
  layers unquantized.
requires: {gpu: true, torch: ">=2.3", python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3", "accelerate==1.7.0", bitsandbytes]
slow: true
expect:
  - raises: ValueError
    message: "Some modules are dispatched on the CPU or the disk"
