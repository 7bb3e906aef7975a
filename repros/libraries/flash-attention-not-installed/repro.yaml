title: A program asks for FlashAttention, SageAttention or xFormers, and does not find it
nature: environment
sources:
  - https://github.com/kijai/ComfyUI-Florence2/issues/17
cause: >-
  The Python that runs the program does not find the package in the message, which torch does not bring. The code, a
  setting or the model's configuration asks for it, usually for faster attention. Transformers also counts
  FlashAttention as missing when torch sees no GPU.
advice: >-
  If the program goes on, nothing is needed. Otherwise choose torch's own attention if you can: `sdpa` in the program's
  settings, or `attn_implementation="sdpa"` in Transformers. Or install, with the program's own Python, a wheel of the
  package for exactly your torch, CUDA and Python; `flash-attn` can also be built with `pip install flash-attn
  --no-build-isolation`. These kernels do not run on a CPU or a Mac.
requires: {torch: ">=2.1", python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3"]
costly: true
also_raised_as:
  - "ModuleNotFoundError: No module named 'flash_attn'"
  - "requires the following packages that were not found in your environment: flash_attn"
  - "ModuleNotFoundError: No module named 'xformers'"
  - "ModuleNotFoundError: No module named 'sageattention'"
expect:
  - raises: ImportError
    message: "the package flash_attn seems to be not installed"
