title: A program or a library such as Transformers needs Accelerate, which is missing or too old
nature: environment
sources:
  - https://github.com/huggingface/transformers/issues/24147
  - https://github.com/huggingface/course/issues/644
cause: >-
  `Trainer`, `device_map` and offloading are built on Accelerate, which neither torch nor a plain install of
  Transformers brings. It is missing or below the version in the message. Transformers and Diffusers look only once, on
  import, so they do not see a package that was installed since.
advice: >-
  Run `python -m pip install --upgrade accelerate` with the Python that runs the code. Then restart it, or the
  notebook's kernel.
no_workaround: Only installing the package helps, and a script cannot do that.
requires: {torch: ">=2.1", python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3"]
costly: true
also_raised_as:
  - "or a `device_map` requires Accelerate"
  - "Using a `device_map`...requires `accelerate`"
  - "requires the accelerate library but it was not found in your environment"
  - "Please install the `accelerate` library to use Diffusers with PyTorch"
  - "_cpu_offload` requires `accelerate v0"
  - "ModuleNotFoundError: No module named 'accelerate'"
  - "NameError: name 'init_empty_weights' is not defined"
expect:
  - raises: ImportError
    message: "Using the `Trainer` with `PyTorch` requires `accelerate"
