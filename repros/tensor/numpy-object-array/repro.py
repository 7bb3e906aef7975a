import numpy as np
import torch

# What `DataFrame.values` gives for a column of numbers beside a column of booleans.
table = np.array([[22.0, True], [38.0, False]], dtype=object)
features = torch.from_numpy(table)
