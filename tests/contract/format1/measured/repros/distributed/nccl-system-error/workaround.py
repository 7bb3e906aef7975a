import os
import socket

import torch
import torch.distributed as dist

other_job = socket.create_server(("127.0.0.1", 0))
os.environ.pop("NCCL_COMM_ID", None)
dist.init_process_group("nccl", store=dist.HashStore(), rank=0, world_size=1)

gradient = torch.ones(2, device="cuda")
dist.all_reduce(gradient)
dist.destroy_process_group()
