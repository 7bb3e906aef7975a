title: A collective is given a tensor that is not contiguous
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/94907
  - https://github.com/huggingface/transformers/issues/25076
  - https://github.com/pytorch/pytorch/pull/79747
cause: >-
  NCCL sends a tensor as one block of memory, and this one's elements do not lie in order in one. It is usually a
  slice, a transpose or an expanded tensor, such as logits that are gathered for evaluation, or a weight that was
  transposed on loading. An output made by `empty_like` can inherit that layout.
advice: >-
  Find in the frames which tensor is sent. Call `.contiguous()` on it before you or a library send it, and make any
  outputs from the result. That is a copy, so read the outcome of an in-place collective from it. If a model's weights
  are being broadcast, set `p.data = p.data.contiguous()` for each parameter first. If a library gathers the tensor,
  upgrade it.
requires: {gpu: true, platform: linux}
env:
  NCCL_SOCKET_IFNAME: lo
  NCCL_IB_DISABLE: "1"
  NCCL_RAS_ENABLE: "0"
look_alikes:
  - "tensors must be contiguous"  # Other kernels say so of their own inputs.
expect:
  - any_of:
      - raises: ValueError
        message: "Tensors must be contiguous"
      - raises: RuntimeError
        message: "Tensors must be contiguous"
      - raises: RuntimeError
        message: "Tensors must be non-overlapping and dense"
