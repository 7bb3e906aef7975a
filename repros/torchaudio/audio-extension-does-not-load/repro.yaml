title: torchaudio's optional extension for FFmpeg or SoX does not load
nature: environment
sources:
  - https://github.com/RVC-Boss/GPT-SoVITS/issues/798
  - https://github.com/chidiwilliams/buzz/issues/1160
  - https://github.com/pytorch/audio/issues/3724
cause: >-
  Up to 2.8, torchaudio has optional extensions that need the shared libraries of FFmpeg or SoX, which it does not
  bring. Usually those are missing, are not on the library path, or are FFmpeg 7 or later, which it does not support.
  It tries each version of FFmpeg in turn, and with debug logging prints a traceback for every one that fails. Those
  tracebacks are harmless unless the program needs that extension.
advice: >-
  If the lines are marked `DEBUG` or the program goes on, ignore them, and look further down for the real error.
  Otherwise install FFmpeg's shared libraries, as with `conda install -c conda-forge "ffmpeg<7"`; an `ffmpeg` program
  alone is not enough. For `libsox`, install `libsox-dev` or Homebrew's `sox`, and put its folder on the library path.
  WAV and FLAC files need neither once `soundfile` is installed.
requires: {build: cuda, platform: linux, torch: ">=2.2,<2.9"}
packages: [torchaudio, "soundfile==0.12.1"]
costly: true
also_raised_as:
  - "Failed to initialize FFmpeg extension"
  - "requires FFmpeg extension which is not available"
  - "requires sox extension which is not available"
  - "libsox.so: cannot open shared object file"
  - "Library not loaded: @rpath/libsox.dylib"
also_warned_as:
  - "libtorchaudio_ffmpeg.pyd' (or one of its dependencies)"
  - "libtorio_ffmpeg...pyd' (or one of its dependencies)"
  - "No module named 'torio.lib'"
  - "Failed to load FFmpeg6 extension"
  - "Failed to load FFmpeg5 extension"
  - "Failed to load FFmpeg4 extension"
expect:
  # It passes on a machine that has FFmpeg 4, 5 or 6.
  - any_of:
      - raises: ImportError
        message: "Failed to intialize FFmpeg extension"
      - ok: true
