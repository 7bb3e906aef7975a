import torch
import torch.distributed as dist

dist.init_process_group("nccl", store=dist.HashStore(), rank=0, world_size=1)

column = torch.ones(2, 3, device="cuda")[:, 0]
gathered = [torch.empty(2, device="cuda")]
dist.all_gather(gathered, column)
