title: A launcher's command to install torch fails
nature: environment
sources:
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/704
  - https://github.com/kestr31/docker-stable-diffusion-webui/issues/4
  - https://github.com/bmaltais/kohya_ss/issues/1071
cause: >-
  A launcher or set-up script ran an installer such as pip to install torch, and reports only that the command failed;
  the reason is in the installer's output. Often the pinned torch has no wheel for this Python, which is too new or
  32-bit, or a CUDA build was asked for on a Mac. The command may be wrongly quoted, the installer may be missing or
  broken, and a download of several gigabytes can break off, fill the disk or run out of memory.
advice: >-
  Read the lines above the traceback or after `stderr:`, or run the logged command by hand, without any quotes around
  all that follows `-m`. After `uv: not found` or code 127, install uv and put it on `PATH`; if pip is missing or
  broken, delete the `venv` folder, so that the launcher makes it again. After `No matching distribution`, install the
  Python that the project names (3.10 for AUTOMATIC1111's web UI) and delete `venv`, or on a Mac drop `+cuNNN` and the
  CUDA index. After a timeout, a wrong hash or code 137, free some disk space and memory, and add `--no-cache-dir`.
no_workaround: It takes another Python or a download that succeeds, and a script can supply neither.
packages: ["pip==25.0.1"]
costly: true
also_raised_as:
  - "Couldn't install torch."
  - "Error running pip: install --upgrade torch."
  - "Could not install torch."
  - "Failed to install PyTorch."
  - "Failed to install torch."
look_alikes:
  - "install torch-"
  - "install torch_"
  - "install pytorch-"
  - "install pytorch_"
  - "install PyTorch Geometric"
  - "install PyTorch Lightning"
expect:
  - raises: CalledProcessError
    message: "'-m', 'pip', 'install', 'torch==...returned non-zero exit status"
