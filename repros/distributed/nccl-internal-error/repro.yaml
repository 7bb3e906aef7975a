title: NCCL reports an internal error
nature: environment
sources:
  - https://github.com/EvolvingLMMs-Lab/open-r1-multimodal/issues/7
  - https://github.com/NVIDIA/nccl/issues/1837
cause: >-
  NCCL gives this error for many failures, and the line after `Last error` says which. `no socket interface found`
  usually means that `NCCL_SOCKET_IFNAME` names an interface that this machine lacks, as when a script was written for
  another cluster. Other cases come from the network between nodes, or from ranks whose versions or settings differ.
advice: >-
  Run with `NCCL_DEBUG=INFO` and read the first `NCCL WARN` line. For `no socket interface found`, unset
  `NCCL_SOCKET_IFNAME`, or set it to an interface that `ip addr` lists. Otherwise use the same torch on every node, and
  try `NCCL_IB_DISABLE=1` or `NCCL_P2P_DISABLE=1` to find the transport at fault.
requires: {gpu: true, platform: linux}
env:
  NCCL_IB_DISABLE: "1"
  NCCL_RAS_ENABLE: "0"
timeout: 60
also_raised_as:
  - "internal error, NCCL version"
  - "NCCL Error 3: internal error"
expect:
  # The class and the status depend on the releases of torch and NCCL.
  - any_of:
      - raises: RuntimeError
        message: "ncclInternalError: Internal check failed"
      - raises: RuntimeError
        message: "Bootstrap : no socket interface found"
      - raises: DistBackendError
        message: "ncclInternalError: Internal check failed"
      - raises: DistBackendError
        message: "Bootstrap : no socket interface found"
