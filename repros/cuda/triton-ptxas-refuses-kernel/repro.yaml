title: NVIDIA's assembler refuses a kernel that Triton wrote
nature: environment
sources:
  - https://github.com/NixOS/nixpkgs/issues/406675
  - https://github.com/unslothai/unsloth/issues/403
cause: >-
  Triton passes each kernel to `ptxas`, which refused this one and printed its reason. `not defined for option
  'gpu-name'` and `does not support .target` mean that Triton or its `ptxas` is older than the GPU. `requires .target
  sm_80` means that the GPU is too old for the kernel, as a T4 is for bfloat16.
advice: >-
  For a new GPU, upgrade torch together with its Triton: the RTX 50 series needs a build for CUDA 12.8 or later. If only
  `gpu-name` is refused, point `TRITON_PTXAS_PATH` at the `ptxas` of a newer CUDA toolkit. On an old GPU, use float16.
  Or switch off what uses Triton, such as `torch.compile`.
no_workaround: It takes another Triton, which a script cannot supply.
requires: {gpu: true, torch: ">=2.0", compiler: true, modules: [triton]}
slow: true
also_raised_as:
  - "PTX .version ... does not support .target sm_"
  - "Value 'sm_...' is not defined for option 'gpu-name'"
look_alikes:
  # an nvcc build for an architecture that the toolkit has dropped
  - "Value 'sm_20'"
  - "Value 'sm_30'"
  # TensorFlow's and JAX's
  - "ptxas exited with non-zero error code"
expect:
  # It passes where Triton knows the GPU.
  - any_of:
      - raises: RuntimeError
        message: "Internal Triton PTX codegen error"
      - raises: PTXASError
        message: "Internal Triton PTX codegen error"
      - ok: true
