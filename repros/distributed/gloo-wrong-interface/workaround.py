import os

import torch.distributed as dist

os.environ["GLOO_SOCKET_IFNAME"] = "lo"

dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)

assert dist.get_world_size() == 1
