title: A script and its launcher disagree about the --local-rank argument
nature: breaking-change
sources:
  - https://github.com/huggingface/pytorch-image-models/issues/1728
  - https://github.com/sail-sg/metaformer/issues/12
cause: >-
  The script does not declare the argument that gives each worker's rank, or requires one that it was not given.
  `python -m torch.distributed.launch` passes `--local-rank` since 2.0, and `--local_rank` before that, as DeepSpeed's
  launcher still does. `torchrun` and plain `python` pass neither. The script exits with status 2, which a launcher
  then reports as a failed child.
advice: >-
  Declare both spellings, and do not require them: `parser.add_argument("--local-rank", "--local_rank", type=int,
  default=os.environ.get("LOCAL_RANK", 0))`. That works with each of these launchers, and `torchrun` gives the rank
  through that variable.
requires: {platform: linux}
also_raised_as:
  - "unrecognized arguments: --local_rank="
  - "the following arguments are required: --local_rank"
expect:
  - when: {torch: ">=2.0"}
    raises: SystemExit
    message: "unrecognized arguments: --local-rank="
