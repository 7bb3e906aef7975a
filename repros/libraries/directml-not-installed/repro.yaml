title: DirectML is asked for, but torch-directml is missing or does not load
nature: environment
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/2297
  - https://github.com/lshqqytiger/stable-diffusion-webui-amdgpu/issues/600
  - https://github.com/ltdrdata/ComfyUI-Impact-Pack/issues/1127
cause: >-
  torch reaches DirectML through a separate package, `torch-directml`, which works only on Windows and in WSL. The
  program was told to use DirectML, and its Python does not have the package. Or its library does not load, usually
  because torch has been replaced: each release is built for exactly one torch.
advice: >-
  On Linux outside WSL, on a Mac, or with an NVIDIA GPU, remove `--directml` or `--use-directml`; an AMD card on Linux
  needs a ROCm build of torch instead. Otherwise run `-m pip install --force-reinstall torch-directml` with the
  program's own Python, and keep the torch that it installs. If pip finds no version there, use an older Python, such as
  3.10.
no_workaround: Only installing the package helps, and a script cannot do that.
requires: {platform: windows}
also_raised_as:
  - "DLL load failed while importing torch_directml_native"
  - "DirectML initialization failed: No module named 'torch_directml"
expect:
  - raises: ModuleNotFoundError
    message: "No module named 'torch_directml'"
