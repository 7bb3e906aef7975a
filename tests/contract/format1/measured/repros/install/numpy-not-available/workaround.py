import numpy as np
import torch

scores = torch.tensor([1.0, 2.0])
array = np.array(scores.tolist(), dtype=np.float32)  # A slow copy, which does not use NumPy's C interface.
assert array.tolist() == [1.0, 2.0]
