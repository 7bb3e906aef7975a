import os
from pathlib import Path

from torch.distributed.run import main as torchrun

# The ranks meet in a file, so that no server is needed.
os.environ["TORCH_DISABLE_SHARE_RDZV_TCP_STORE"] = "1"
rendezvous = ["--rdzv_backend=c10d", "--rdzv_endpoint=rendezvous", "--rdzv_conf=store_type=file", "--rdzv_id=job"]

# The worker writes to mapped memory that has nothing behind it, as happens when /dev/shm is full.
worker = """
import mmap, tempfile
file = tempfile.TemporaryFile()
file.truncate(4096)
memory = mmap.mmap(file.fileno(), 4096)
file.truncate(0)
memory[0] = 1
"""
Path("train.py").write_text(worker)
torchrun([*rendezvous, "--monitor_interval=0.1", "train.py"])
