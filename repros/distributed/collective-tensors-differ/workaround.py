import os

import torch
import torch.distributed as dist

os.environ["GLOO_SOCKET_IFNAME"] = "lo"
dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)

counts = torch.tensor([3, 5])
gathered = [torch.empty_like(counts) for _ in range(dist.get_world_size())]
dist.all_gather(gathered, counts)

assert gathered[0].tolist() == [3, 5]
