import os
import socket

import torch
import torch.distributed as dist

other_job = socket.create_server(("127.0.0.1", 0))
os.environ["NCCL_COMM_ID"] = f"127.0.0.1:{other_job.getsockname()[1]}"
dist.init_process_group("nccl", store=dist.HashStore(), rank=0, world_size=1)

gradient = torch.ones(2, device="cuda")
dist.all_reduce(gradient)
