title: torchaudio cannot save a waveform of this shape or dtype
nature: misuse
sources:
  - https://github.com/2noise/ChatTTS/issues/965
  - https://github.com/Enemyx-net/VibeVoice-ComfyUI/issues/6
cause: >-
  `torchaudio.save` takes a tensor of shape (channels, samples), in a type that audio files have, such as float32 or
  int16, and so do the SoX effects. Models often return a single dimension for mono sound, or a batch with three. One
  that runs in half precision returns float16 or bfloat16, which cannot be written.
advice: >-
  Print the waveform's shape and dtype. Add a dimension for the channel with `unsqueeze(0)`, or take one item of a
  batch with `[0]`. Convert it with `.float().cpu()`. In someone else's program, update it, or run the model in float32
  if the message is about the dtype.
requires: {build: cuda, platform: linux, torch: ">=2.1,<2.9"}
packages: [torchaudio, "soundfile==0.12.1"]
costly: true
also_raised_as:
  - "ValueError: Expected 2D Tensor, got 3D"
  - "Input tensor has to be 2D"
  - "No format found for dtype torch."
  - "Unsupported dtype for wav: torch."
look_alikes:
  - "expected 2D tensor, got"  # An operator of torch's own.
expect:
  - raises: ValueError
    message: "Expected 2D Tensor, got 1D"
