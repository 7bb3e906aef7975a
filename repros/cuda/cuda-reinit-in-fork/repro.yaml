title: CUDA cannot start in a process, usually one that was forked after its parent used CUDA
nature: misuse
sources:
  - https://github.com/facebookresearch/detectron2/issues/2704
  - https://github.com/IDEA-Research/GroundingDINO/issues/276
cause: >-
  CUDA's state does not survive a fork, so PyTorch refuses to use it in a child whose parent had initialised it. On
  Linux, workers are forked by default before Python 3.14, and this shows when a dataset or `collate_fn` touches the
  GPU. CUDA's own `initialization error` usually means the same, and even `torch.cuda.is_available()` in the parent
  can be enough; without a fork, it points to the driver.
advice: >-
  Find what touches CUDA before the processes start, and move it into them, or start them with `spawn` under `if
  __name__ == "__main__":`. For a DataLoader, return CPU tensors from the workers, as the workaround does, or set
  `num_workers=0`; for vLLM, set `VLLM_WORKER_MULTIPROC_METHOD=spawn`. With Lightning or `notebook_launcher` in a
  notebook, restart the kernel and keep all GPU work inside the launched code, or run it as a script. If nothing was
  forked, check `nvidia-smi` and restart the machine.
requires: {gpu: true, platform: linux}
also_raised_as:
  - "CUDA error: initialization error"
  - "cuda runtime error (3) : initialization error"
  - "Lightning can't create new processes if CUDA is already initialized"
  - "CUDA has been initialized before the `notebook_launcher` could create a forked subprocess"
expect:
  - raises: RuntimeError
    message: "Cannot re-initialize CUDA in forked subprocess"
