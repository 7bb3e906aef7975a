title: A rank loses its connection to another, usually because that one has ended
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/75512
  - https://github.com/RVC-Project/Retrieval-based-Voice-Conversion-WebUI/issues/1882
  - https://github.com/uccl-project/uccl/issues/303
cause: >-
  The process at the other end of a connection between ranks has gone, or more rarely the network has failed. That
  process raised an error, was killed, as for lack of memory, or ran out of work and exited while this rank still
  waited for it. The rank that reports this is rarely the one at fault.
advice: >-
  Find the rank that ended first, and read its log above this error. If it has none, look for a kill in `dmesg` or the
  scheduler's log. If it ended normally, give all ranks the same number of batches and collectives, and `wait()` for
  every `isend` before exiting.
requires: {platform: linux}
fresh: true
costly: true
also_raised_as:
  - "remote process exited or there was a network error"
  - "ncclRemoteError: A call failed"
  - "DistNetworkError: Connection reset by peer"
  - "DistNetworkError: failed to recv, got 0 bytes"
  - "Failed to recv, got 0 bytes. Connection was likely closed"
  - "DistNetworkError: Broken pipe"
expect:
  # The wording depends on whether the other rank had unread data when it ended.
  - any_of:
      - raises: RuntimeError
        message: "pair.cc...Connection closed by peer"
      - raises: RuntimeError
        message: "pair.cc...Connection reset by peer"
