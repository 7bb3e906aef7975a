title: arange is given a step that leads away from its end
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/pull/182133
  - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/1473
cause: >-
  `torch.arange` refuses an end before the start, or after it if the step is negative, where Python's `range` is empty.
  The end is usually a length that came out negative, such as the number of windows in an input that is shorter than one
  window.
advice: >-
  Print the arguments, and trace them back to your input or settings. Pad an input that has too few frames, samples or
  tokens, or keep the end from going below the start. To count down, pass a negative step.
expect:
  - raises: RuntimeError
    message: "bound inconsistent with step sign"
