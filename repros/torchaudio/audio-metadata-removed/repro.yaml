title: This torchaudio has no AudioMetaData
nature: breaking-change
sources:
  - https://github.com/pyannote/pyannote-audio/issues/1952
  - https://github.com/m-bain/whisperX/issues/1270
  - https://github.com/Rikorose/DeepFilterNet/pull/670
cause: >-
  `AudioMetaData` was what `torchaudio.info` returned, and 2.9 removed both. Before 2.1 it was not at the top of the
  package. pyannote.audio 3 names it in an annotation, which Python evaluates on import, so WhisperX and others fail
  before reading any audio.
advice: >-
  Upgrade the library in the last frame; for pyannote.audio that means version 4. Or install torch and torchaudio 2.8
  together. In your own annotations, put the name in quotes, as the workaround does.
# From 2.15 on, PyPI's torchaudio does not import.
requires: {build: cuda, platform: linux, torch: ">=2.1,<2.15"}
packages: [torchaudio]
costly: true
expect:
  - when: {torch: ">=2.9"}
    raises: AttributeError
    message: "module 'torchaudio' has no attribute 'AudioMetaData'"
