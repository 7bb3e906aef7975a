title: A compiled function is called with arguments that fit none of its signatures
nature: misuse
sources:
  - https://github.com/ighodgao/mamba-speech-synthesis/issues/2
  - https://github.com/alibaba/graphlearn-for-pytorch/issues/46
cause: >-
  A function written in C++ got another number or type of arguments than it takes. The numbered lines are the signatures
  that it has, and `Invoked with` shows what it got. Either one value is of a wrong type, such as None or a float for an
  integer, or the calling code was written for another version of the compiled package, as often with mamba-ssm and
  causal-conv1d, flash-attn, or a fork of diff-gaussian-rasterization.
advice: >-
  Compare the arguments with the signature, one by one. If their number differs, install the version or the fork of the
  compiled package that the calling project names, and delete its `build` folder before compiling it again. If a type
  differs, convert that value, or trace a None back to the setting or file that it came from.
requires: {platform: linux}
expect:
  - raises: TypeError
    message: "incompatible function arguments"
