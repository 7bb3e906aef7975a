title: An image or a signal is resized from or to a size of zero
nature: misuse
sources:
  - https://github.com/kijai/ComfyUI-SUPIR/issues/173
  - https://github.com/songrise/CLIP-Count/issues/19
cause: >-
  `interpolate`, which `Upsample` and torchvision's resizing also call, needs at least one element along each side. A
  0 in the message's input is usually an empty crop. A 0 in its output is a size that was rounded down, because the
  input is tiny or the scale is small.
advice: >-
  See in the message which size is 0. For an empty input, check the file, box or slice that made it, and the order of
  the dimensions. For an empty output, use a larger input, or keep the computed size at 1 or more.
expect:
  - raises: RuntimeError
    message: "Input and output sizes should be greater than 0"
