title: Adam refuses step counts that are on a GPU, usually after resuming from a checkpoint
nature: bug
sources:
  - https://github.com/DLR-RM/stable-baselines3/issues/967
cause: >-
  In 1.12.0, Adam and AdamW insist that their step counts are on the CPU. Loading a checkpoint onto the GPU moves those
  counts there too, so the first step after resuming fails. A default tensor type of CUDA puts them there from the
  start.
advice: >-
  Upgrade to 1.12.1 or later. On 1.12.0, move each `state["step"]` back to the CPU after loading the optimizer.
requires: {gpu: true, torch: ">=1.12"}
expect:
  - when: {torch: "<1.12.1"}
    raises: AssertionError
    message: "If capturable=False, state_steps should not be CUDA tensors"
