title: An operation on Apple's GPU needs a newer macOS or torch
nature: environment
sources:
  - https://github.com/oobabooga/textgen/issues/2429
  - https://github.com/continue-revolution/sd-webui-segment-anything/issues/105
cause: >-
  The MPS backend relies on the Metal that comes with macOS, and older versions lack what the message names. The backend
  as a whole needs macOS 12.3 or later, and newer releases of torch need more. `cumsum` on int64, with which language
  models number their tokens, needs macOS 13.3 and a torch after 2.0. `PYTORCH_ENABLE_MPS_FALLBACK` does not cover such
  cases.
advice: >-
  Update both macOS and torch. Until then, choose the CPU as the program's device. In your own code, run only that call
  on the CPU, as the workaround does, or convert its input to int32 or float32.
requires: {platform: macos, torch: ">=2.0"}
also_raised_as:
  - "The MPS backend is supported on MacOS"
  - "MPS support binary op with uint8 natively starting from macOS"
expect:
  # It passes with a recent torch and macOS.
  - any_of:
      - raises: RuntimeError
        message: "MPS does not support ... op with int64 input"
      - ok: true
