title: A program asks for bitsandbytes, as for 8 or 4 bits, and finds none that it can use
nature: environment
sources:
  - https://github.com/SuperDataScience-Community/ai-engineering/issues/9
  - https://github.com/huggingface/transformers/issues/26165
cause: >-
  bitsandbytes, or Accelerate if the message names it, is missing, too old, or was installed after Transformers was
  imported. Models and optimizers in 8 or 4 bits need bitsandbytes. Many releases of Transformers say the same when both
  are there but torch sees no CUDA GPU.
advice: >-
  Run `python -m pip install --upgrade bitsandbytes accelerate` with the program's own Python, and restart it or the
  notebook's kernel. If the error stays and `torch.cuda.is_available()` is False, choose a machine with a GPU and a CUDA
  build of torch, or load an unquantized model without `quantization_config`.
no_workaround: Only installing the package helps, and a script cannot do that.
requires: {gpu: true, torch: ">=2.3", python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3", "accelerate==1.7.0"]
slow: true
also_raised_as:
  - "quantization requires the latest version of bitsandbytes"
  - "Using `bitsandbytes` ...-bit quantization requires"
  - "Using `load_in_8bit=True` requires Accelerate"
  - "4 bit quantization requires bitsandbytes>="
  - "ModuleNotFoundError: No module named 'bitsandbytes'"
  - "ImportError: No bitsandbytes"
expect:
  - raises: PackageNotFoundError
    message: "No package metadata was found for bitsandbytes"
