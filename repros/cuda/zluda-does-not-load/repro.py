import ctypes
from pathlib import Path

import torch

# With ZLUDA unpacked in this folder, and without the HIP SDK that it was built for.
if not torch.cuda.is_available():
    ctypes.CDLL(str(Path(".zluda", "nvcuda.dll").resolve()))
