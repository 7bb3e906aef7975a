title: An audio file cannot be opened
nature: misuse
sources:
  - https://github.com/speechbrain/speechbrain/issues/1547
  - https://github.com/pytorch/audio/issues/3706
  - https://github.com/pytorch/audio/issues/3753
  - https://github.com/huggingface/transformers/issues/18379
cause: >-
  The library that reads or writes the audio could not open the path or the data in memory. Usually the file or its
  folder is not there, because the path is relative to another folder or an earlier step did not write it; libsndfile
  calls that a `System error`. Otherwise the file is empty, damaged or in a format that this backend does not read.
advice: >-
  Print the absolute path, and check that the file exists and is not empty, or, for writing, that its folder exists. Put
  a path with spaces in quotes on the command line. If the file is there, or you can save the data to one, try it with
  `ffprobe`, and convert it with `ffmpeg -i INPUT output.wav`. Renaming a file to `.wav` does not convert it.
# Later releases bring no backend of their own.
requires: {build: cuda, platform: linux, torch: "<2.1"}
packages: [torchaudio]
costly: true
also_raised_as:
  - "RuntimeError: Failed to open the input \""
  - "LibsndfileError: Error opening"
  - "When trying to load using torchaudio, got the following error: Error opening"
expect:
  - when: {torch: "<1.12"}
    raises: RuntimeError
    message: "Error loading audio file: failed to open file"
  - raises: RuntimeError
    message: "Failed to load audio from"
