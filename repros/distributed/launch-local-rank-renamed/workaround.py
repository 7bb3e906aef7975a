import argparse

from torch.distributed import launch, run

# The command line that the launcher makes for its first worker. No worker is started.
_, _, command = run.config_from_args(launch.parse_args(["--nproc_per_node=1", "train.py"]))
arguments = [word.replace("${local_rank}", "0") for word in command[command.index("train.py") + 1 :]]

parser = argparse.ArgumentParser("train.py")
parser.add_argument("--local-rank", "--local_rank", type=int)
assert parser.parse_args(arguments).local_rank == 0
