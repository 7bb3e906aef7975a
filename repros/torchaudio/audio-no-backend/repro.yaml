title: There is no backend with which to read or write an audio file
nature: environment
sources:
  - https://github.com/Stability-AI/stable-audio-3/issues/32
  - https://github.com/jose-solorzano/audio-denoiser/issues/1
  - https://github.com/facebookresearch/encodec/issues/79
cause: >-
  Up to 2.8, torchaudio leaves files to FFmpeg, SoX or the `soundfile` package, and does not always bring them;
  `soundfile`, which other libraries use too, needs libsndfile. None was found that loads and takes this file. The
  message does not mean that the file is missing or damaged. As a warning on import, it is harmless unless the program
  reads or writes audio through torchaudio.
advice: >-
  Run `pip install --upgrade soundfile` with the program's Python and restart it, after which
  `torchaudio.list_audio_backends()` is not empty. If libsndfile is reported missing, install it with the system's
  package manager or conda. Formats such as M4A need FFmpeg's shared libraries, in a version before 7, or converting to
  WAV. The standard library reads PCM WAV files, as the workaround shows.
requires: {build: cuda, platform: linux, torch: ">=2.1,<2.9"}
packages: [torchaudio]
# As on a machine without SoX and FFmpeg.
env:
  TORCHAUDIO_USE_SOX: "0"
  TORCHAUDIO_USE_FFMPEG: "0"
  TORIO_USE_FFMPEG: "0"
costly: true
also_raised_as:
  - "No audio I/O backend is available"
  - "OSError: sndfile library not found"
also_warned_as:
  - "Failed to import soundfile. 'soundfile' backend is not available"
  - "No audio backend is available"
expect:
  - raises: RuntimeError
    message: "Couldn't find appropriate backend to handle uri"
