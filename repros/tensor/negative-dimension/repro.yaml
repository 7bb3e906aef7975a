title: A tensor is asked for with a negative size
nature: misuse
sources:
  - https://github.com/Megvii-BaseDetection/YOLOX/issues/346
  - https://github.com/nerfstudio-project/nerfacc/issues/132
cause: >-
  The size in the message comes from the calling code. A small negative number is usually a difference, such as the
  padding for an input that is already too long, or a -1 left in a configuration. One of up to ten digits may be a count
  that overflowed 32 bits. A longer one is usually garbage, as when processes exchange sizes out of step, or a kernel
  failed to write its result.
advice: >-
  Find in the frames where the size comes from. For a small one, check the input's length and the settings; for an
  overflow, work on fewer elements at a time. For garbage in a distributed run, check that all ranks make the same calls
  in the same order, as when saving or resuming. If it comes from an extension, rebuild that for your torch and GPU.
expect:
  - raises: RuntimeError
    message: "Trying to create tensor with negative dimension"
