title: NCCL refuses how it is used, usually because two ranks are on the same GPU
nature: misuse
sources:
  - https://github.com/Peterande/D-FINE/issues/289
  - https://github.com/facebookresearch/fairchem/issues/597
  - https://github.com/csguoh/MambaIR/issues/39
cause: >-
  NCCL needs a GPU of its own for each rank, and `Duplicate GPU detected` names two that share one. That is also the
  usual reason for a bare `invalid usage`, though NCCL has others. More processes were started than there are visible
  GPUs, or every process uses `cuda:0` because none has chosen its device.
advice: >-
  If the log gives no reason, run with `NCCL_DEBUG=WARN` to see it. Start no more processes on a node than
  `torch.cuda.device_count()`. In each, call `torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))` before the first
  collective, and remove any fixed device or `CUDA_VISIBLE_DEVICES` from the script. To try several ranks on one GPU,
  use the `gloo` backend, as the workaround does.
requires: {gpu: true, platform: linux, torch: ">=2.0"}
env:
  NCCL_SOCKET_IFNAME: lo
  NCCL_IB_DISABLE: "1"
  NCCL_RAS_ENABLE: "0"
  GLOO_SOCKET_IFNAME: lo
fresh: true
timeout: 60
also_raised_as:
  - "Duplicate GPU detected"
  - "invalid usage, NCCL version"
  - "ncclInvalidUsage: This usually reflects invalid usage"
expect:
  - raises: DistBackendError
    message: "Duplicate GPU detected : rank"
