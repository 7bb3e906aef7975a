title: A program reads LOCAL_RANK or a similar variable that no launcher has set
nature: misuse
sources:
  - https://github.com/OpenLMLab/LOMO/issues/31
  - https://github.com/microsoft/Swin-Transformer/pull/387
  - https://github.com/Theodore-PKU/MC-DDPM/issues/1
cause: >-
  The environment variable in the message is not set. `torchrun` sets `LOCAL_RANK`, `RANK`, `WORLD_SIZE` and
  `MASTER_ADDR` for each process that it starts. Plain `python`, `srun`, a notebook or a debugger does not. Passing
  `--local_rank` on the command line sets none of them.
advice: >-
  Start the script with `torchrun --nproc_per_node=N script.py`, also for one GPU. To let it run alone too, read
  `os.environ.get("LOCAL_RANK", 0)`, and make the process group only where `RANK` is set.
also_raised_as:
  - "raise KeyError(key) from None KeyError: 'RANK'"
  - "raise KeyError(key) from None KeyError: 'WORLD_SIZE'"
  - "raise KeyError(key) from None KeyError: 'MASTER_ADDR'"
look_alikes:
  # A key of the program's own, and not the launcher's variable
  - "KeyError: 'local_rank'"
expect:
  - raises: KeyError
    message: "'LOCAL_RANK'"
