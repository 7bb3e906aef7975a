title: A rank has trouble reaching the store at the master's address and port
nature: environment
sources:
  - https://github.com/vllm-project/vllm/issues/19670
  - https://github.com/lllyasviel/ControlNet/issues/382
  - https://github.com/mk-minchul/AdaFace/issues/87
cause: >-
  Ranks find each other through a store that rank 0 or the launcher opens, and an attempt to reach it failed, or a wait
  on it timed out. A mere warning that the client socket failed to connect, as with error 10049 on Windows, is usually
  harmless, as torch then tries another address. An error usually means that a rank is late, never started or has died.
  Or the ranks were given different addresses, ports or world sizes, another job has the port, or the network blocks
  it.
advice: >-
  Read every rank's log for another error, before or after this message; on Windows it is often that NCCL is missing,
  and the `gloo` backend is needed. Otherwise give every rank the same `MASTER_ADDR` and a free `MASTER_PORT`, start as
  many ranks as the world size says, and test that port from each node. On one machine, use `127.0.0.1` or a `file://`
  init method, or run on one GPU without a process group. A longer `timeout` helps only if a rank is merely late.
no_workaround: Only a rank 0 that runs and can be reached helps.
requires: {platform: linux, torch: ">=1.11"}
costly: true
also_raised_as:
  - "The client socket has failed to connect to any network address"
  - "The connection to the C10d store has failed"
  - "connect() timed out. Original timeout was"
  - "Timed out initializing process group in store based barrier"
  - "Timed out after ... seconds waiting for clients"
  - "rendezvous.api.RendezvousTimeoutError"
  - "RuntimeError: Socket Timeout"
  - "wait timeout after ...ms, keys:"
  - "Stop_waiting response is expected"
also_warned_as:
  - "[c10d] The client socket has failed to connect to"
known_by_class: [DistNetworkError, DistStoreError, RendezvousConnectionError]
expect:
  - when: {torch: "<2.2"}
    raises: TimeoutError
    message: "The client socket has timed out after ... while trying to connect to"
  - raises: DistNetworkError
    message: "The client socket has timed out after ... while trying to connect to"
