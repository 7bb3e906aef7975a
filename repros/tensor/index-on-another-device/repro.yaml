title: An index is on another GPU than the tensor that it indexes, or that tensor is on the CPU
nature: breaking-change
sources:
  - https://github.com/cxliu0/PET/issues/4
  - https://github.com/CompVis/latent-diffusion/pull/282
cause: >-
  Since 1.13, an index or a mask must be on the CPU, or on the device of the tensor that it indexes. The message ends
  with that tensor's device. Typically it was made without `device=`, or is a plain attribute that `model.to` does not
  move, while the index is on a GPU. A model that is spread over several GPUs can bring it about too.
advice: >-
  Move the index, as in `values[index.to(values.device)]`, or move the tensor to the index's device first. In a module,
  keep such a tensor with `register_buffer`, so that it moves with the model. In an application, update it, or keep the
  whole model on one device.
requires: {gpu: true}
expect:
  - when: {torch: ">=1.13"}
    raises: RuntimeError
    message: indices should be either on cpu or on the same device
