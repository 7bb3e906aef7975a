title: torch.compile finds no working C++ compiler
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/92745
  - https://github.com/2noise/ChatTTS/issues/133
  - https://github.com/NixOS/nixpkgs/pull/446105
cause: >-
  Inductor, the default backend, could not run the C++ compiler that it needs for work on the CPU. It tries the one in
  `CXX` if that is set. Slim container images have no compiler, and torch does not bring one.
advice: >-
  Install a C++ compiler, such as Debian's `g++`, or point `CXX` at one that works. Or do without the speed-up: set
  `TORCHDYNAMO_DISABLE=1`, or choose a backend that compiles nothing, as the workaround does.
requires: {torch: ">=2.0", platform: [linux, macos]}
env:
  CXX: compiler-that-is-not-installed
costly: true
known_by_class: [InvalidCxxCompiler]
expect:
  - when: {torch: ">=2.1"}
    raises: InvalidCxxCompiler
    message: "No working C++ compiler found"
