title: A mel spectrogram has bands that are always zero
nature: misuse
sources:
  - https://github.com/pytorch/audio/issues/851
  - https://github.com/pytorch/audio/pull/914
  - https://github.com/yeyupiaoling/AudioClassification-Pytorch/issues/11
cause: >-
  Some mel filters cover no frequency bin, so their rows are zero for any audio. With many bands and a small `n_fft`,
  the narrowest lie between two bins. `MelSpectrogram`'s defaults, 128 bands with an `n_fft` of 400, have such filters.
advice: >-
  Check whether a model was already trained with these settings, and if so keep them and ignore the warning. Otherwise
  keep `f_max` within half the sample rate, and lower `n_mels` or raise `n_fft`. Set `win_length` and `hop_length` to
  keep the same frames, as the workaround does.
# From 2.15 on, PyPI's torchaudio does not import.
requires: {build: cuda, platform: linux, torch: "<2.15"}
packages: [torchaudio]
costly: true
expect:
  - warns: UserWarning
    message: "At least one mel filterbank has all zero values"
