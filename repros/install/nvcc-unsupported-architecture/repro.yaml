title: The CUDA toolkit's compiler does not know a GPU architecture that the build asks for
nature: environment
sources:
  - https://github.com/IDEA-Research/MaskDINO/issues/79
cause: >-
  An extension is compiled by the machine's `nvcc`, for the visible GPU or for a list of architectures, and this
  `nvcc` does not know one of them. `compute_86` needs CUDA 11.1, `compute_89` and `compute_90` need 11.8, and
  `compute_120` needs 12.8. Old ones are dropped too: CUDA 12 has none below 50, and 13 none below 75.
advice: >-
  Check `nvcc --version`, and point `CUDA_HOME` and `PATH` at a toolkit that knows your GPU and suits
  `torch.version.cuda`. Or set `TORCH_CUDA_ARCH_LIST` to a capability that it knows, with `+PTX`, such as `8.6+PTX`
  for an RTX 4090. If the project's build files name the architecture, change it there.
no_workaround: The toolkit or the setting that helps depends on the GPU.
requires: {gpu: true, compiler: true, modules: [setuptools]}
packages: [ninja]
slow: true
also_raised_as:
  - "Unsupported gpu architecture 'compute_"
expect:
  # It passes where the toolkit knows the GPU.
  - any_of:
      - raises: RuntimeError
        message: "nvcc fatal : Unsupported gpu architecture"
      - ok: true
