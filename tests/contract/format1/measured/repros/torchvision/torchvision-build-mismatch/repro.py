import torch  # noqa: F401

# repro.yaml installs torchvision 0.18.1, which on Linux was compiled for the CUDA build of torch 2.3.1.
import torchvision  # noqa: F401
