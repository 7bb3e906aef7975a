title: A collective cannot end, because a rank is late or in another collective
nature: misuse
sources:
  - https://github.com/XPixelGroup/BasicSR/issues/737
cause: >-
  A collective must end within the process group's timeout, and it cannot end until every rank has reached it. Usually
  one rank is slow, dead or in another collective; if the very first one hangs, the GPUs may be unable to reach each
  other. NCCL's watchdog then logs the timeout and aborts. `Some NCCL operations have failed` and `communicator was
  aborted` can also follow other errors, and `watchdog got stuck` means that the watchdog itself hung, usually in a CUDA
  call.
advice: >-
  Look for an earlier error in every rank's log, and for the rank that is behind. If it has long work of its own, such
  as preparing data or saving, pass a larger `timeout` to `init_process_group`, as the workaround does. Otherwise make
  all ranks run the same number of batches and the same collectives, which `TORCH_DISTRIBUTED_DEBUG=DETAIL` checks. If
  no collective ever ends, try `NCCL_P2P_DISABLE=1`.
requires: {gpu: true, platform: linux, torch: ">=2.2"}
env:
  NCCL_SOCKET_IFNAME: lo
  NCCL_IB_DISABLE: "1"
  NCCL_RAS_ENABLE: "0"
  TORCH_NCCL_BLOCKING_WAIT: "1"
timeout: 60
slow: true
also_raised_as:
  - "Some NCCL operations have failed or timed out"
  - "ran for ... milliseconds before timing out"
  - "Timed out waiting ...ms for recv operation to complete"
  - "Timed out waiting ...ms for send operation to complete"
  - "watchdog got stuck for ... seconds without making progress"
  - "NCCL communicator was aborted on rank"
expect:
  - raises: DistBackendError
    message: "Watchdog caught collective operation timeout"
