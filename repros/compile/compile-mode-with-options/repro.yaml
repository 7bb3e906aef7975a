title: torch.compile is given both a mode and options
nature: misuse
sources:
  - https://github.com/huggingface/lerobot/issues/4114
  - https://github.com/xmarre/TorchCompileModel_LoRASafe/issues/6
cause: >-
  `torch.compile` got both `mode` and `options`, and refuses them together, even with `mode="default"`. A mode is a name
  for a set of options. Often a wrapper adds options of its own to the mode that the user chose.
advice: >-
  Pass only one of them; if a library makes the call, update it or set the mode to `None`. To have both, add the mode's
  options to yours: `reduce-overhead` is `{"triton.cudagraphs": True}`, and `torch._inductor.list_mode_options()` lists
  them all.
requires: {torch: ">=2.0"}
costly: true
expect:
  - raises: RuntimeError
    message: Either mode or options can be specified, but both can't be specified at the same time
