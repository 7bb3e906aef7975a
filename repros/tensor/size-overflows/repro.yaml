title: A tensor's sizes are so large that their product overflows
nature: misuse
sources:
  - https://github.com/kijai/ComfyUI-KJNodes/issues/119
cause: >-
  The number of elements or bytes asked for does not fit into 64 bits, so a size is wrong and more memory would not
  help. Another number, such as a seed, may have taken the place of a width or a length. A size that looks random can
  also come from NaN turned into an integer, from processes that exchange sizes out of step, or from a compiled
  extension that failed or does not fit this torch or GPU.
advice: >-
  Find the absurd size, and trace it back to where it was set or computed. In an application, check what is connected to
  the width, height and length. In a distributed run, check that all ranks make the same calls in the same order. If it
  comes from a compiled extension, rebuild that for your torch and GPU, and run with `CUDA_LAUNCH_BLOCKING=1` to see an
  earlier error.
also_raised_as:
  - "numel: integer multiplication overflow"
expect:
  # These try to allocate what is left after the overflow. Any other number is a plain lack of memory.
  - when: {torch: "<1.12"}
    raises: RuntimeError
    message: "you tried to allocate 2262026124024992960 bytes"
  - raises: RuntimeError
    message: "Storage size calculation overflowed with sizes"
