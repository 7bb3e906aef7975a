title: cuSOLVER fails to start or to run a linear algebra routine
nature: environment
sources:
  - https://github.com/JIA-Lab-research/UVTR/issues/13
  - https://github.com/JingwenWang95/KinectFusion/issues/4
cause: >-
  A call failed in cuSOLVER, which torch uses on a GPU for `inverse`, `svd`, `eigh` and the like. If `cusolverDnCreate`
  fails, the library could not start: the GPU is nearly full, or the build's CUDA is too old for it. If another call
  fails, the matrix may also hold NaN or be too large.
advice: >-
  Check free memory with `nvidia-smi`, and the input with `torch.isfinite(x).all()`. On an RTX 40 series card or
  newer, install a build of torch for a CUDA that supports it. Running that one call on the CPU avoids cuSOLVER, as
  the workaround does.
requires: {gpu: true}
also_raised_as:
  - "when calling `cusolverDnCreate(handle)`"
expect:
  # It passes where the build suits the GPU, and memory is free.
  - any_of:
      - raises: RuntimeError
        message: "cusolver error: CUSOLVER_STATUS_"
      - ok: true
