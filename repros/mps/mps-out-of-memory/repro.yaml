title: A tensor does not fit in the memory that a Mac's GPU may use
nature: misuse
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/5810
cause: >-
  torch limits how much GPU memory a process may take, and on Apple silicon that is the Mac's own memory. The request
  would bring the total past the `max allowed` of the message, or, if a command buffer failed, past what Metal could
  give.
advice: >-
  Lower the batch size or the resolution, use half precision or a smaller model, and work in chunks, as the workaround
  does. Run inference under `torch.no_grad()`, and call `torch.mps.empty_cache()` after deleting a model.
  `PYTORCH_MPS_HIGH_WATERMARK_RATIO=0.0` lifts the limit but adds no memory, so the Mac may swap or freeze. If even a
  tiny request fails on a virtual Mac, as in GitHub Actions, use the CPU.
requires: {platform: macos, torch: ">=2.0"}
also_raised_as:
  - "kIOGPUCommandBufferCallbackErrorOutOfMemory"
look_alikes:
  # MLX's
  - "[METAL] Command buffer execution failed"
expect:
  - raises: RuntimeError
    message: "MPS backend out of memory"
