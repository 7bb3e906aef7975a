title: TorchCodec, which torchaudio.load and save now need, is missing or too old
nature: breaking-change
sources:
  - https://github.com/ROCm/TheRock/issues/1490
  - https://github.com/OpenBMB/VoxCPM/pull/139
  - https://github.com/pytorch/audio/pull/4039
cause: >-
  TorchCodec is a package of its own, which neither torch nor torchaudio brings. Since 2.9, `torchaudio.load` and
  `torchaudio.save` hand their work to it, whatever `backend` is asked for. Other libraries use it for audio and video
  too. If only `torchcodec.encoders` is missing, the installed release is too old.
advice: >-
  Install the `torchcodec` release that its compatibility table gives for your torch, and FFmpeg's shared libraries,
  which it needs. Where it has no wheel, read and write with `soundfile`, or for PCM WAV files with the standard
  library, as the workaround does. torchaudio 2.8, beside torch 2.8, does not need it.
# From 2.15 on, PyPI's torchaudio does not import.
requires: {build: cuda, platform: linux, torch: ">=2.9,<2.15"}
packages: [torchaudio]
costly: true
also_raised_as:
  - "TorchCodec is required for ..._with_torchcodec"
  - "audio data, please install 'torchcodec'"
  - "No module named 'torchcodec.encoders'"
expect:
  - raises: ModuleNotFoundError
    message: "No module named 'torchcodec'"
