import os

import torch.distributed as dist

os.environ["GLOO_SOCKET_IFNAME"] = "eth99"  # From a script for another cluster.

dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
