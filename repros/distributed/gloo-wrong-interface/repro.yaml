title: Gloo cannot connect the ranks through the network interface that it uses
nature: environment
sources:
  - https://github.com/aws-samples/aws-do-eks/pull/51
  - https://github.com/aws-samples/aws-do-eks/pull/69
  - https://github.com/pytorch/pytorch/issues/135355
cause: >-
  When a group is made, Gloo connects each rank to every other, on the interface in `GLOO_SOCKET_IFNAME` or else on the
  address of the host's name. `Unable to find address for` means that the name after it is no interface with an address
  here, or is a host name that does not resolve. `connectFullMesh failed` usually means that a rank offered an address
  that others cannot reach, such as 127.0.0.1, or had died. `ss_family` means that one offered IPv4 and another IPv6.
advice: >-
  List the interfaces with `ip addr` on each node. Set `GLOO_SOCKET_IFNAME` there to the exact name of the one that
  reaches the other nodes, or to `lo` (`lo0` on a Mac) if there is only one machine; NCCL's prefixes and `^` do not
  work. Do so also in a job that uses NCCL, as many, such as vLLM, make a Gloo group too. If it still fails, read the
  other ranks' logs, and check the firewall.
requires: {platform: linux}
also_raised_as:
  - "Gloo connectFullMesh failed"
  - "ss1.ss_family == ss2.ss_family"
expect:
  - raises: RuntimeError
    message: "Unable to find address for"
