title: vLLM finds too little memory at its start, usually for its cache of keys and values
nature: environment
sources:
  - https://github.com/QwenLM/Qwen3/issues/295
  - https://github.com/vllm-project/vllm/issues/2418
cause: >-
  vLLM claims a share of the GPU at its start, and uses what the weights leave of it as a cache. That must hold one
  sequence of the greatest length, which by default is all that the model allows. Either too little is left, or other
  processes hold a part of that share.
advice: >-
  Look for other processes on the GPU with `nvidia-smi`. If the message is about free memory on startup, lower
  `--gpu-memory-utilization`. Otherwise lower `--max-model-len` to what you need, or raise the utilization if the GPU
  has room. If the weights alone fill the card, take a quantized model, or more GPUs with `--tensor-parallel-size`.
requires: {gpu: true, platform: linux, torch: "==2.5.1", python: ">=3.9"}
packages: ["vllm==0.6.6", "transformers==4.47.1"]
slow: true
also_raised_as:
  - "No available memory for the cache blocks"
  - "KV cache is needed, which is larger than the available KV cache memory"
  - "on startup is less than desired GPU memory utilization"
expect:
  - raises: ValueError
    message: "is larger than the maximum number of tokens that can be stored in KV cache"
