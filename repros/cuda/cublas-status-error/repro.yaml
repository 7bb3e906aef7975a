title: cuBLAS fails, often because of an earlier error or a full GPU
nature: misuse
sources:
  - https://github.com/huggingface/transformers/issues/12935
  - https://github.com/EleutherAI/lm-evaluation-harness/issues/1689
  - https://github.com/huggingface/transformers/issues/6263
cause: >-
  A cuBLAS status often comes from an earlier fault. A kernel that fails an assertion after its call has returned, as
  an embedding does for an index out of range, leaves CUDA unusable, and the next matrix product reports a status of
  its own. A GPU too full for cuBLAS to start gives the same messages.
advice: >-
  Run the batch on the CPU, or with `CUDA_LAUNCH_BLOCKING=1`, to see the first error. Give the embedding a row for every
  id, including tokens added to the tokenizer, and keep sequences within the position table. If the indices are right,
  check free memory with `nvidia-smi` and lower the batch size.
requires: {gpu: true}
expect:
  - raises: RuntimeError
    message: "CUDA error: CUBLAS_STATUS_"
