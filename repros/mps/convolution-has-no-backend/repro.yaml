title: No backend takes a convolution, as for a very large image on Apple's GPU
nature: environment
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/4208
  - https://github.com/numz/ComfyUI-SeedVR2_VideoUpscaler/issues/417
  - https://github.com/Comfy-Org/ComfyUI/issues/2532
cause: >-
  None of torch's own convolution backends accepted the call, so it fell to a placeholder for plug-in devices. On a Mac
  this usually means that one sample's input or output has 2**31 elements or more, as when a VAE gets a very large image
  or video. It can also happen on a device whose plug-in has no convolution.
advice: >-
  Check the size and the device of the layer's input. If it is large, lower the resolution or the number of frames, or
  work in tiles, as a tiled VAE and the workaround do. Otherwise update torch and the device's plug-in, or run that step
  on the CPU.
requires: {platform: macos, torch: ">=2.0"}
expect:
  # It passes in a release that takes such sizes.
  - any_of:
      - raises: NotImplementedError
        message: "convolution_overrideable not implemented"
      - ok: true
