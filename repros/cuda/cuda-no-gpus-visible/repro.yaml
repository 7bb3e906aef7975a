title: CUDA starts but sees no GPU
nature: environment
sources:
  - https://github.com/Grace9994/CoMoSVC/issues/6
  - https://github.com/ziplab/PTQD/issues/13
  - https://github.com/thuml/Anomaly-Transformer/issues/74
cause: >-
  CUDA shows this process no NVIDIA GPU. Often `CUDA_VISIBLE_DEVICES` is empty or names a GPU that the machine lacks,
  because a script sets it to its author's number. A container, a cluster's job, a Ray worker or a hosted notebook may
  also have been given none, or have lost it. Or the machine has another maker's GPU.
advice: >-
  Run `nvidia-smi -L` where the code runs, and print `CUDA_VISIBLE_DEVICES` in the failing process; unset it, or use a
  number that is listed. If none is, ask for a GPU: `--gpus all` for Docker, `--gres=gpu:1` for Slurm, or a GPU runtime
  in Colab; a Ray task or actor needs `num_gpus`. If the GPU worked until now, restart the container or the machine. An
  AMD card needs a ROCm build, or the program's ZLUDA or DirectML setup.
requires: {gpu: true}
# CUDA reads the variable once.
fresh: true
also_raised_as:
  - "CUDA error: no CUDA-capable device is detected"
  - "cuda runtime error (...) : no CUDA-capable device is detected"
  - "CUDA failed with error no CUDA-capable device is detected"
expect:
  - raises: RuntimeError
    message: "No CUDA GPUs are available"
