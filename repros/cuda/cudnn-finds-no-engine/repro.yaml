title: cuDNN finds no way to run a convolution
nature: environment
sources:
  - https://github.com/facebookresearch/vggt/issues/183
  - https://github.com/HKUDS/VideoRAG/issues/10
  - https://github.com/gistvision/e2sri/issues/13
cause: >-
  torch tried each of cuDNN's algorithms for the convolution, and none ran. The message hides why. The GPU may have
  too little free memory, or lack the type, as older cards lack bfloat16. Or the cuDNN that was loaded does not suit
  this torch or this GPU.
advice: >-
  Check free GPU memory, and try a smaller input and float32. If even a tiny convolution fails, take other CUDA and
  cuDNN folders out of `LD_LIBRARY_PATH` or `PATH`, and install torch again. `torch.backends.cudnn.enabled = False`
  avoids cuDNN, at some cost in speed, and is the usual remedy under ZLUDA.
requires: {gpu: true}
also_raised_as:
  - "unable to find an engine to execute"
  - "Unable to find a valid cuDNN algorithm"
expect:
  # It passes on a GPU that has bfloat16. The wording depends on the release.
  - any_of:
      - raises: RuntimeError
        message: "was unable to find an engine to execute this computation"
      - raises: RuntimeError
        message: "Unable to find a valid cuDNN algorithm to run convolution"
      - raises: RuntimeError
        message: "no valid convolution algorithms available in CuDNN"
      - ok: true
