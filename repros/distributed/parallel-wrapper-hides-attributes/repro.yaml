title: An attribute is looked up on a DataParallel or DDP wrapper, which lacks it
nature: misuse
sources:
  - https://github.com/Project-MONAI/GenerativeModels/issues/354
  - https://github.com/jytime/Mask_RCNN_Pytorch/issues/2
  - https://github.com/ultralytics/yolov5/issues/90
cause: >-
  `DataParallel` and `DistributedDataParallel` keep the model as their `module`, and pass on only the call of
  `forward`. The model's other methods and attributes are not found on the wrapper. Code that wraps only when it sees
  several GPUs therefore works on one and fails on more.
advice: >-
  Use `model.module` on the failing line, or pass it to the library that fails. Under Accelerate, that is
  `accelerator.unwrap_model(model)`. Keep the training step inside `forward` and call the wrapper, or the GPUs do not
  work together. If it is a private name of DDP's own, such as `_sync_params`, a library's subclass was written for
  another torch, so upgrade that library.
look_alikes:
  # It passes attributes on, so the model itself lacks this one
  - "FullyShardedDataParallel' object"
expect:
  - raises: AttributeError
    message: "DataParallel' object has no attribute"
