from pathlib import Path

import torch

# Like many extensions, this library of torch's is linked against the driver.
library = Path(torch.__file__).parent / "lib" / "libcaffe2_nvrtc.so"

torch.ops.load_library(str(library))
