title: torch.cuda.amp.autocast and torch.cpu.amp.autocast are deprecated
nature: breaking-change
sources:
  - https://github.com/pytorch/tutorials/issues/3331
  - https://github.com/pytorch/pytorch/issues/130659
cause: >-
  Since 2.4, the autocast classes for single devices warn, in favour of the one that takes the device's type. They
  still work. The warning's path shows who made the call, which in 2.4 can be torch itself.
advice: >-
  Write `torch.autocast("cuda", ...)` or `torch.autocast("cpu", ...)`, which older releases have too. If the path is
  in a library or in torch, upgrade that package or filter out the warning.
expect:
  - when: {torch: ">=2.4"}
    warns: FutureWarning
    message: "amp.autocast(args...)` is deprecated"
