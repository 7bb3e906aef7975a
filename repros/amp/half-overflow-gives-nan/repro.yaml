title: A check finds NaN or infinite values, often after float16 has overflowed
nature: misuse
sources:
  - https://github.com/vladmandic/sdnext/issues/329
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/7633
cause: >-
  The program checked its values, and found NaN or infinity; the check does not say where they began. Often float16,
  which ends at 65504, has overflowed, or the GPU or its driver computes it badly. Damaged weights, bad input, a faulty
  extension or training that diverges give the same in any type.
advice: >-
  If it began after a change, such as a new extension, checkpoint, LoRA or update, undo that first. Otherwise run the
  failing part in bfloat16 or float32: in a Stable Diffusion web UI, `--no-half-vae` for the VAE or `--no-half` for the
  UNet, and in training, `bf16` in place of `fp16`. If float32 fails too, switch extensions off, try another checkpoint,
  check the data, and lower the learning rate. Switching the check off only hides the NaN, and gives black images.
also_raised_as:
  - "A tensor with all NaNs was produced"
  - "A tensor with NaNs was produced in"
  - "Current loss scale already at minimum - cannot decrease scale anymore"
  - "Minimum loss scale reached (...). Your loss is probably exploding"
expect:
  - raises: RuntimeError
    message: "for gradients from `parameters` is non-finite"
