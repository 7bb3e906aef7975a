title: A GPU kernel runs too long and is stopped
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/10853
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/6790
cause: >-
  A kernel did not finish within the system's time limit, which is a few seconds on a GPU that may drive a display. The
  kernel had too much work, waited for another GPU, or hung because of a fault of the driver or the card. Every later
  CUDA call of the process fails too.
advice: >-
  Restart the process, and lower the batch size or the resolution. Compute on a GPU without a display, or raise
  `TdrDelay` on Windows. If it happens at random with small work, undo any overclocking, and try another driver.
no_workaround: The limit belongs to the system, and how to shorten the kernel depends on the job.
requires: {gpu: true}
expect:
  # It passes on a GPU without a watchdog.
  - any_of:
      - raises: RuntimeError
        message: "the launch timed out and was terminated"
      - raises: AcceleratorError
        message: "the launch timed out and was terminated"
      - ok: true
