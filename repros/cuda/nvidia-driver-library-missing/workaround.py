from pathlib import Path

import torch

library = Path(torch.__file__).parent / "lib" / "libcaffe2_nvrtc.so"

if torch.cuda.is_available():
    torch.ops.load_library(str(library))

assert (str(library.resolve()) in torch.ops.loaded_libraries) == torch.cuda.is_available()
