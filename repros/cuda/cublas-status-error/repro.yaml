title: cuBLAS or hipBLAS, the GPU's library for matrix products, reports an error
nature: environment
sources:
  - https://github.com/huggingface/transformers/issues/12935
  - https://github.com/EleutherAI/lm-evaluation-harness/issues/1689
  - https://github.com/huggingface/transformers/issues/6263
cause: >-
  The library for matrix products failed or refused a call, and its status seldom says why. `NOT_SUPPORTED`, or 15,
  usually means a type or a build that does not suit the GPU, and `INVALID_VALUE` often a cuBLAS of another version than
  torch's. `ALLOC_FAILED` and `NOT_INITIALIZED` often mean a full GPU. Any status can also follow an earlier fault, such
  as an embedding's index out of range.
advice: >-
  Try a tiny product in the same type in a new process. If it fails too, unset `LD_LIBRARY_PATH` and install torch again
  in a build that supports the GPU, or use float16 or float32 in place of int8 or bfloat16; on AMD, try
  `TORCH_BLAS_PREFER_HIPBLASLT=0`, and under ZLUDA, check that its cuBLAS has replaced torch's. If it works, check free
  memory and lower the batch size. Then run on the CPU, or with `CUDA_LAUNCH_BLOCKING=1`, to see an earlier error, such
  as a token id beyond an embedding's table.
requires: {gpu: true}
also_raised_as:
  - "CUBLAS_STATUS_... when calling `cublas"
  - "cublas runtime error : "
  - "CUDA error: HIPBLAS_STATUS_"
  - "cuBLAS failed with status CUBLAS_STATUS_"
  - "cuBLAS API failed with status"
  - "cublasLt ran into an error"
  - "CUBLAS_STATUS_EXECUTION_FAILED"
  - "CUBLAS_STATUS_ALLOC_FAILED"
  - "CUBLAS_STATUS_NOT_SUPPORTED"
expect:
  - raises: RuntimeError
    message: "CUDA error: CUBLAS_STATUS_"
