import os

import torch
import torch.distributed as dist

os.environ["GLOO_SOCKET_IFNAME"] = "lo"
dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)

counts = torch.tensor([3, 5])
gathered = [torch.zeros(2) for _ in range(dist.get_world_size())]
dist.all_gather(gathered, counts)
