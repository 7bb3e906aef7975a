title: Triton cannot find the NVIDIA driver's library
nature: environment
sources:
  - https://github.com/layumi/Person_reID_baseline_pytorch/issues/398
  - https://github.com/pytorch/pytorch/issues/107960
cause: >-
  Triton, which builds GPU kernels for `torch.compile` and for libraries such as Whisper, links against the driver's
  libcuda.so and looks for it in the linker's cache. The look-up fails where no driver is installed, and where the
  driver's folder is not in that cache, as in some containers and hosted notebooks.
advice: >-
  Check that `nvidia-smi` works, and whether `ldconfig -p` lists libcuda.so. If it does not, run `ldconfig` on the
  folder that holds it, which on Colab is `/usr/lib64-nvidia` (this needs a GPU machine and has not been measured). For
  `torch.compile`, you can also choose a backend that needs no Triton, as the workaround does.
requires: {torch: ">=2.0", modules: [triton]}
featured: true
expect:
  - when: {torch: ">=2.1", gpu: false}
    raises: AssertionError
    message: libcuda.so cannot found!
