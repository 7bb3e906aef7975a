title: The way in which a model is loaded conflicts with the devices on which it is to run
nature: misuse
sources:
  - https://github.com/huggingface/transformers/issues/31557
  - https://github.com/QwenLM/Qwen/pull/833
cause: >-
  The model is placed on devices while it loads, in a way that Accelerate or DeepSpeed refuses. `device_map="auto"`
  spreads one copy of a model over the devices, for a single process. DDP, FSDP and DeepSpeed start a process for each
  GPU, and place the model themselves. Even without a launcher, Accelerate may refuse a quantized model that is on
  another GPU than the process uses.
advice: >-
  Find where the model is loaded. Under `torchrun`, `accelerate launch` or `deepspeed`, leave out `device_map`, and for
  ZeRO-3 `low_cpu_mem_usage` too. For a quantized model under DDP, give each process its own GPU with `device_map={"":
  local_rank}`; for a single process, choose the GPU with `CUDA_VISIBLE_DEVICES`. To keep one spread copy, start the
  script with plain `python`.
requires: {gpu: true, platform: linux, torch: ">=2.3", python: ">=3.9"}
packages: ["accelerate==1.7.0", "safetensors==0.5.3"]
slow: true
also_raised_as:
  - "DeepSpeed Zero-3 is not compatible with ...`device_map`"
  - "precision on a different device than the one you're training on"
  - "precision on multiple devices in any distributed mode"
expect:
  - raises: ValueError
    message: "You can't train a model that has been loaded with `device_map='auto'` in any distributed mode"
