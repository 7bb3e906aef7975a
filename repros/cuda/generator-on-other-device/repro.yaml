title: A random generator is on another device than the tensor that it should fill
nature: misuse
sources:
  - https://github.com/huggingface/accelerate/pull/1627
  - https://github.com/dbolya/yolact/issues/664
  - https://github.com/NarcissusEx/CuNeRF/issues/8
cause: >-
  A `torch.Generator` serves one type of device, and the message names the tensor's and the generator's. Either may be
  the stray one: a pipeline may have been left on the CPU, or the generator made without a device. It also shows in a
  shuffling DataLoader once `set_default_tensor_type` or `set_default_device` has made a GPU the default.
advice: >-
  Check that the model is on the device that you mean, and make the generator with `torch.Generator(device=...)` for the
  device that the message expects; Diffusers also takes a CPU generator everywhere. If the frames show a sampler or a
  DataLoader, leave the default device alone and move the model and each batch with `to()`, as the workaround does.
  `shuffle=False` hides the error, but changes the training.
requires: {gpu: true}
also_raised_as:
  - "Cannot generate a ... tensor from a generator of type"
  - "Expected a '...' generator device but found"
expect:
  - raises: RuntimeError
    message: "Expected a ... device type for generator but found"
