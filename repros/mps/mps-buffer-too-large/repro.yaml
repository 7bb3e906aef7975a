title: One tensor is too large for Apple's GPU
nature: environment
sources:
  - https://github.com/kijai/ComfyUI-MimicMotionWrapper/issues/74
  - https://github.com/jwohlwend/boltz/issues/14
  - https://github.com/pytorch/pytorch/issues/141909
cause: >-
  Metal limits the size of a single buffer, to less than the machine's memory, and some versions of macOS allow an array
  only 2**32 bytes or 2**31 elements. Some operators also index with 32 bits. The tensor is often the matrix of
  attention scores, which grows with the square of the number of tokens or pixels, or a large image or video in a VAE.
  Freeing other memory does not help.
advice: >-
  Lower the resolution, the length or the batch size, or use half precision. Compute attention in slices and the VAE in
  tiles, where the program offers that. The workaround goes through a large product in parts.
requires: {platform: macos, torch: ">=2.0"}
also_raised_as:
  - "Error: product of dimension sizes > 2**31"
  - "Error: total bytes of NDArray > 2**32"
  - "failed assertion NDArray > 2**32"
  - "Error: NDArray dimension length > INT_MAX"
  - "does not support tensor dims larger than INT_MAX"
  - "Can't be indexed using 32-bit iterator"
expect:
  # The unit depends on the release.
  - any_of:
      - raises: RuntimeError
        message: "Invalid buffer size: ... GB"
      - raises: RuntimeError
        message: "Invalid buffer size: ... GiB"
