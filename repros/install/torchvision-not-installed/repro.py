import sys
from pathlib import Path

import torch  # noqa: F401

# Stands in for an environment that has only torch: Python no longer looks where torchvision is.
sys.path = [folder for folder in sys.path if not Path(folder, "torchvision").is_dir()]

import torchvision  # noqa: E402, F401
